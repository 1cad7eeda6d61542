from tests.aws.ram import DEFAULT_PERMISSION

KIND = "ram/ResourceShare"


def test_a_permission_replaces_the_default_which_returns_when_it_is_removed(site, aws):
    def attached():
        return [
            each["arn"] for each in aws.ram.list_resource_share_permissions(resourceShareArn=it.name)["permissions"]
        ]

    custom = f"arn:aws:ram:us-east-1:{aws.id}:permission/custom"
    it = site.example(KIND, clientToken="chosen").settled()
    assert aws.named("create_resource_share")[0]["clientToken"] == "chosen"
    it.edit(permissionARNs=[custom]).settled()
    assert attached() == [custom]
    it.edit(permissionARNs=[]).settled()
    assert attached() == [DEFAULT_PERMISSION]


def test_a_source_is_replaced_without_leaving_none(site, aws):
    spec = {"name": "certificates", "principals": ["pca-connector-ad.amazonaws.com"], "sources": ["111122223333"]}
    it = site.create(KIND, "sourced", spec).settled()
    it.edit(sources=["444455556666"]).settled()
    listed = aws.ram.list_source_associations(resourceShareArns=[it.name])["sourceAssociations"]
    assert [each["sourceId"] for each in listed if each["status"] == "ASSOCIATED"] == ["444455556666"]
    assert [call.error for call in aws.calls if call.error] == []
