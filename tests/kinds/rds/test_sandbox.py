from tests.harness import layer
from tests.harness.service import Service
from tests.kinds.rds.looks import clusters, instances


def test_databases_settle_and_go_on_plain_moto_as_in_the_sandbox(site, aws, monkeypatch):
    scripted = layer.service_class
    monkeypatch.setattr(layer, "service_class", lambda name: Service if name == "rds" else scripted(name))
    site.example("rds/DBInstance", "example-writer").settled()
    site.example("database/RDSInstance").settled()
    assert (len(clusters(aws)), len(instances(aws))) == (1, 2)
    site.delete_all()
    assert clusters(aws) == instances(aws) == aws.rds.describe_db_subnet_groups()["DBSubnetGroups"] == []
