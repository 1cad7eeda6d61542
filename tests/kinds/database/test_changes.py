from tests.kinds.rds.databases import POSTGRES, at_rest, existing_instance, inherited, modifications
from tests.kinds.rds.looks import instance, instances

KIND = "database/RDSInstance"


def test_what_aws_has_raised_or_moved_causes_no_write(site, aws):
    existing_instance(aws, "db", EngineVersion="12.7", AllocatedStorage=80, StorageType="gp3", MultiAZ=True)
    aws.service("rds").instance("db").shown["AwsBackupRecoveryPointArn"] = "arn:aws:backup:us-east-1:1:recovery-point:a"
    late_initialised = {
        "engineVersion": "12",
        "maxAllocatedStorage": 20,
        "storageType": "gp3",
        "iops": 3000,
        "storageThroughput": 125,
        "multiAZ": True,
        "availabilityZone": "us-east-1f",
        "backupRetentionPeriod": 30,
        "dbParameterGroupName": "default.postgres11",
        "monitoringInterval": 0,
        "preferredMaintenanceWindow": "Wed:06:38-Wed:07:08",
    }
    it = inherited(site, KIND, "db", POSTGRES | late_initialised).settled()
    assert (it.spec["engineVersion"], it.status["engineVersion"]) == ("12", "12.7")
    it.edit(allocatedStorage=100, applyModificationsImmediately=True).settled()
    assert modifications(aws) == [{"AllocatedStorage": 100, "StorageType": "gp3", "ApplyImmediately": True}]


def test_provisioned_storage_grows_with_its_iops(site, aws):
    it = site.create(KIND, "db", POSTGRES | {"allocatedStorage": 400, "storageType": "gp3", "iops": 12000}).settled()
    it.edit(allocatedStorage=500, storageThroughput=600).says("UpToDate", "Pending")
    assert modifications(aws) == [
        {"AllocatedStorage": 500, "Iops": 12000, "StorageThroughput": 600, "StorageType": "gp3"}
    ]


def test_a_pending_change_is_sent_once_and_can_be_hurried(site, aws):
    it = site.create(KIND, "db", POSTGRES | {"enableCloudwatchLogsExports": ["postgresql"]}).settled()
    assert "dbInstanceClass" in it.edit(dbInstanceClass="db.t4g.large").says("UpToDate", "Pending")
    it.stays_quiet()
    assert it.status["pendingModifiedValues"] == {"dbInstanceClass": "db.t4g.large"}
    it.edit(applyModificationsImmediately=True).settled()
    change = {"DBInstanceClass": "db.t4g.large"}
    assert modifications(aws) == [change, change | {"ApplyImmediately": True}]


def test_a_pending_upgrade_that_is_taken_back_never_happens(site, aws):
    it = site.create(KIND, "db", POSTGRES | {"allowMajorVersionUpgrade": True}).settled()
    it.edit(engineVersion="17.2").says("UpToDate", "Pending")
    it.edit(engineVersion="16.4").settled()
    assert instance(aws, it)["PendingModifiedValues"] == {}

    it.edit(engineVersion="17.2").says("UpToDate", "Pending")
    at_rest(it.edit(engineVersion="16.4", copyTagsToSnapshot=True, applyModificationsImmediately=True))
    aws.service("rds").maintenance_window()
    assert instance(aws, it)["EngineVersion"] == "16.4"


def test_deletion_needs_consent_and_leaves_the_final_snapshot(site, aws):
    it = site.create(KIND, "db", POSTGRES | {"deletionProtection": True}).settled()
    it.edit(deletionProtection=None).delete().says("Synced", "deletion protection is on")
    it.edit(deletionProtection=False).says("Synced", "skipFinalSnapshotBeforeDeletion")
    assert not aws.named("delete_db_instance")
    it.edit(finalDBSnapshotIdentifier="last").gone()
    assert instances(aws) == []
    assert aws.rds.describe_db_snapshots(DBSnapshotIdentifier="last")["DBSnapshots"][0]["DBInstanceIdentifier"] == "db"


def test_two_kinds_cannot_own_one_instance(site, aws):
    site.create(KIND, "db", POSTGRES).settled()
    rival = POSTGRES | {"dbInstanceClass": "db.t4g.large", "skipFinalSnapshot": True}
    second = site.create("rds/DBInstance", "rival", rival, external_name="DB")
    second.says("Synced", "RDSInstance")
    second.delete().gone()
    assert aws.writes() == ["create_db_instance"]


def test_a_setting_is_sent_with_what_aws_needs_beside_it_and_nothing_else(site, aws):
    role = f"arn:aws:iam::{aws.id}:role/monitoring"
    dormant = {"monitoringRoleArn": role, "monitoringInterval": 0, "performanceInsightsRetentionPeriod": 7}
    logs = {"cloudwatchLogsExportConfiguration": {"enableLogTypes": ["postgresql", "upgrade"]}}
    it = site.create(KIND, "db", POSTGRES | dormant | logs).settled()
    assert not {"MonitoringRoleArn", "PerformanceInsightsRetentionPeriod"} & set(
        aws.named("create_db_instance")[0].params
    )
    it.edit(monitoringInterval=60).settled()
    it.edit(cloudwatchLogsExportConfiguration={"enableLogTypes": None, "disableLogTypes": ["upgrade"]}).settled()
    assert modifications(aws) == [
        {"MonitoringInterval": 60, "MonitoringRoleArn": role},
        {"CloudwatchLogsExportConfiguration": {"DisableLogTypes": ["upgrade"]}},
    ]
    assert instance(aws, it)["EnabledCloudwatchLogsExports"] == ["postgresql"]
