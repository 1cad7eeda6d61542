from tests.kinds.rds.databases import POSTGRES, PUBLISHED, existing_cluster, with_password
from tests.kinds.rds.looks import instances

KIND = "rds/DBInstance"


def test_a_clusters_instance_leaves_the_clusters_settings_alone(site, aws):
    existing_cluster(aws, "aurora")
    own = {"engine": "aurora-postgresql", "dbClusterIdentifier": "aurora", "dbInstanceClass": "db.r6g.large"}
    the_clusters = {
        "masterUserPasswordSecretRef": site.put_secret("given", password="the-old-password"),
        "backupRetentionPeriod": 9,
        "deletionProtection": True,
        "port": 1234,
        "finalDBSnapshotIdentifier": "last",
    }
    it = with_password(site.create(KIND, "db", own | the_clusters, **PUBLISHED), "the-old-password")
    assert it.status["databaseRole"] == "Writer Instance"
    it.delete().gone()
    assert aws.writes() == ["create_db_instance", "delete_db_instance"]


def test_a_replica_follows_its_referenced_source_and_goes_first(site, aws):
    site.create(KIND, "source", POSTGRES | {"autogeneratePassword": True, "skipFinalSnapshot": True}).settled()
    replica = {"sourceDBInstanceIDRef": {"name": "source"}, "autogeneratePassword": True}
    it = site.create(KIND, "replica", POSTGRES | replica, **PUBLISHED).settled()
    assert (it.status["databaseRole"], it.status["readReplicaSourceDBInstanceIdentifier"]) == ("Replica", "source")
    assert "password" not in it.connection()
    site.delete_all()
    assert [call["DBInstanceIdentifier"] for call in aws.named("delete_db_instance")] == ["replica", "source"]
    assert instances(aws) == []
