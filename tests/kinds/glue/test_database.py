from tests.kinds.glue.cases import database


def test_a_database_keeps_its_external_name_and_has_one_owner_however_its_catalog_is_named(site, aws):
    it = site.create("glue/Database", "first", {}, external_name="sales").settled()
    assert database(aws, it)["Name"] == "sales"
    site.create("glue/Database", "second", {"catalogID": aws.id}, external_name="Sales").says("Synced", "first")
    assert aws.writes() == ["create_database"]
