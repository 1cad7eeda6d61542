from provider_aws.managed.names import APPROVE
from tests.kinds.rds.databases import (
    POSTGRES,
    PROVIDERS_NAMESPACE,
    PUBLISHED,
    existing_cluster,
    existing_instance,
    inherited,
    modifications,
    with_password,
)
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


def test_a_password_that_the_go_provider_still_owed_a_restore_is_set_once_approved(cluster_site):
    site, aws, name = cluster_site, cluster_site.aws, cluster_site.unique("db")
    existing_instance(aws, name)

    def fill_cache(it):
        owed = {"dbMasterUserPassword": "the-owed-password", "dbRestoreState": "RestoreStateRestored"}
        site.put_secret(f"dbinstance.{it.obj['metadata']['uid']}", PROVIDERS_NAMESPACE, **owed)

    it = inherited(site, KIND, name, POSTGRES | {"autogeneratePassword": True}, fill_cache, **PUBLISHED)
    it.says("UpToDate", "Held")
    assert "password" not in it.connection()
    with_password(it.annotate(APPROVE, "all"), "the-owed-password")
    assert modifications(aws) == [{"MasterUserPassword": "the-owed-password"}]
