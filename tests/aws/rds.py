"""RDS and DocumentDB: waiting states, pending values, passwords, refusals, and the members that moto drops."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from tests.harness.service import Service, refusal

# From a request's member to the reply's.
_DROPPED = {
    "MonitoringInterval": "MonitoringInterval",
    "MonitoringRoleArn": "MonitoringRoleArn",
    "EnablePerformanceInsights": "PerformanceInsightsEnabled",
    "EnableIAMDatabaseAuthentication": "IAMDatabaseAuthenticationEnabled",
    "EnableCloudwatchLogsExports": "EnabledCloudwatchLogsExports",
}
_DEFERRED = ("DBInstanceClass", "AllocatedStorage", "EngineVersion", "MultiAZ", "EnableIAMDatabaseAuthentication")
_DEFAULTS = {"max_connections": "100", "tls": "enabled"}
_STATIC = ("max_connections", "tls")


@dataclass
class Database:
    password: str | None = None
    shown: dict = field(default_factory=dict)
    """Laid over moto's item."""
    pending: dict = field(default_factory=dict)
    passing: str | None = None
    """The state that the next read shows."""


class Rds(Service):
    def start(self):
        self.databases = defaultdict(Database)
        """By `("DBInstance" or "DBCluster", name)`."""
        self.parameters = defaultdict(dict)
        self.global_shown = defaultdict(dict)

    def instance(self, name):
        return self.databases["DBInstance", name.lower()]

    def cluster(self, name):
        return self.databases["DBCluster", name.lower()]

    def maintenance_window(self):
        with self.lock:
            for (sort, name), database in self.databases.items():
                self._apply(sort, name, database.pending)
                database.pending = {}

    def _item(self, sort, name):
        describe = getattr(self.client, f"describe_db_{sort[2:].lower()}s")
        return describe(**{f"{sort}Identifier": name})[f"{sort}s"][0] | self.databases[sort, name.lower()].shown

    def _created(self, call, sort, password=None):
        if call.get("MasterUserPassword") and call.get("ManageMasterUserPassword"):
            raise refusal("InvalidParameterCombination", "A password cannot be both given and managed.")
        name = call.get("TargetDBInstanceIdentifier") or call[f"{sort}Identifier"]
        reply = call.forward()
        shown = {theirs: call[ours] for ours, theirs in _DROPPED.items() if ours in call.params}
        state = "creating" if call.origin else None  # What a test makes has long been there.
        self.databases[sort, name.lower()] = Database(call.get("MasterUserPassword", password), shown, {}, state)
        return reply

    def create_db_instance(self, call):
        if call.get("DBClusterIdentifier") and {"MasterUserPassword", "BackupRetentionPeriod"} & set(call.params):
            raise refusal("InvalidParameterCombination", "Set this for the DB cluster.")
        self._check_storage(call.params)
        return self._created(call, "DBInstance")

    def create_db_instance_read_replica(self, call):
        return self._created(call, "DBInstance", self.instance(call["SourceDBInstanceIdentifier"]).password)

    def restore_db_instance_from_db_snapshot(self, call):
        return self._created(call, "DBInstance", "the backup's")

    def restore_db_instance_to_point_in_time(self, call):
        reply = self._created(call, "DBInstance", "the backup's")
        # moto takes the copy for a replica.
        self.instance(call["TargetDBInstanceIdentifier"]).shown["ReadReplicaSourceDBInstanceIdentifier"] = None
        return reply

    def restore_db_instance_from_s3(self, call):
        self._as_create(call, "create_db_instance")
        return self._created(call, "DBInstance")

    def create_db_cluster(self, call):
        return self._created(call, "DBCluster")

    def restore_db_cluster_from_snapshot(self, call):
        return self._created(call, "DBCluster", "the backup's")

    restore_db_cluster_to_point_in_time = restore_db_cluster_from_snapshot

    def restore_db_cluster_from_s3(self, call):
        self._as_create(call, "create_db_cluster")
        return self._created(call, "DBCluster")

    def _as_create(self, call, create):
        send = call.send
        call.send = lambda _, params: send(
            create, {k: v for k, v in params.items() if not k.startswith(("S3", "Source"))}
        )

    def _check_storage(self, values, given=None):
        is_small_gp3 = values.get("StorageType") == "gp3" and values.get("AllocatedStorage", 0) < 400
        if is_small_gp3 and {"Iops", "StorageThroughput"} & set(given or values):
            raise refusal("InvalidParameterCombination", "You can't specify IOPS or storage throughput at this size.")

    def describe_db_instances(self, call):
        return self._described(call, "DBInstance", "DBInstanceStatus")

    def describe_db_clusters(self, call):
        return self._described(call, "DBCluster", "Status")

    def _described(self, call, sort, status):
        reply = call.forward()
        for item in reply[f"{sort}s"]:
            database = self.databases[sort, item[f"{sort}Identifier"]]
            item[status], database.passing = database.passing or "available", None
            item |= database.shown
            item["PendingModifiedValues"] = {_DROPPED.get(name, name): v for name, v in database.pending.items()}
        return reply

    def modify_db_instance(self, call):
        return self._modified(call, "DBInstance", "InvalidDBInstanceState")

    def modify_db_cluster(self, call):
        return self._modified(call, "DBCluster", "InvalidDBClusterStateFault")

    def _modified(self, call, sort, busy):
        name = call[f"{sort}Identifier"].lower()
        item, database = self._item(sort, name), self.databases[sort, name]
        changes = {k: v for k, v in call.params.items() if k not in (f"{sort}Identifier", "ApplyImmediately")}
        if database.passing and call.origin:
            raise refusal(busy, "The database is not available.")
        self._check_changes(item, changes)
        if call.get("ApplyImmediately"):
            changes, database.pending = database.pending | changes, {}
        else:
            later = database.pending | {member: changes.pop(member) for member in _DEFERRED if member in changes}
            database.pending = {k: v for k, v in later.items() if v != item.get(_DROPPED.get(k, k))}
        self._apply(sort, name, changes)
        database.passing = "modifying" if changes.keys() - {"MasterUserPassword"} and call.origin else None
        return {}

    def _check_changes(self, item, changes):
        self._check_storage(item | changes, changes)
        if changes.get("AllocatedStorage", float("inf")) < item.get("AllocatedStorage", 0):
            raise refusal("InvalidParameterCombination", "Storage cannot shrink.")
        if "MasterUserPassword" in changes and "DBInstanceIdentifier" in item and item.get("DBClusterIdentifier"):
            raise refusal("InvalidParameterCombination", "The password is the DB cluster's.")
        if changes.get("ManageMasterUserPassword") is False and "MasterUserPassword" not in changes:
            raise refusal("InvalidParameterCombination", "You must specify a password.")
        is_major = (
            changes.get("EngineVersion", item["EngineVersion"]).split(".")[0] != item["EngineVersion"].split(".")[0]
        )
        if is_major and (not changes.get("AllowMajorVersionUpgrade") or "VpcSecurityGroupIds" in changes):
            raise refusal("InvalidParameterCombination", "A major upgrade must be allowed, and come by itself.")

    def _apply(self, sort, name, changes):
        if not changes:
            return
        database, item, rest = self.databases[sort, name], self._item(sort, name), dict(changes)
        database.password = changes.get("MasterUserPassword", database.password)
        database.shown |= {theirs: rest.pop(ours) for ours, theirs in _DROPPED.items() if ours in rest}
        if logs := rest.pop("CloudwatchLogsExportConfiguration", None):
            enabled = {*item.get("EnabledCloudwatchLogsExports", ()), *logs.get("EnableLogTypes", ())}
            database.shown["EnabledCloudwatchLogsExports"] = sorted(enabled - set(logs.get("DisableLogTypes", ())))
        if port := rest.pop("DBPortNumber", None):
            database.shown["Endpoint"] = item["Endpoint"] | {"Port": port}
        getattr(self.client, f"modify_db_{sort[2:].lower()}")(**{f"{sort}Identifier": name}, **rest)

    def enable_http_endpoint(self, call):
        cluster = self.cluster(call["ResourceArn"].rpartition(":")[2])
        cluster.shown["HttpEndpointEnabled"] = call.name == "enable_http_endpoint"

    disable_http_endpoint = enable_http_endpoint

    def delete_db_instance(self, call):
        if not self._item("DBInstance", call["DBInstanceIdentifier"]).get("DBClusterIdentifier"):
            self._check_final_snapshot(call)
        elif call.get("FinalDBSnapshotIdentifier"):
            raise refusal("InvalidParameterCombination", "A cluster's instance has no final snapshot.")
        return call.forward()

    def delete_db_cluster(self, call):
        self._check_final_snapshot(call)
        arn = self._item("DBCluster", call["DBClusterIdentifier"])["DBClusterArn"]
        if f"'{arn}'" in str(self.client.describe_global_clusters()["GlobalClusters"]):
            raise refusal("InvalidDBClusterStateFault", "Remove the cluster from its global cluster first.")
        return call.forward()

    def _check_final_snapshot(self, call):
        if bool(call.get("SkipFinalSnapshot")) == bool(call.get("FinalDBSnapshotIdentifier")):
            raise refusal("InvalidParameterCombination", "Name a final snapshot or skip it, and not both.")

    def describe_global_clusters(self, call):
        name = call.get("GlobalClusterIdentifier")
        found = [each for each in call.forward()["GlobalClusters"] if name in (None, each["GlobalClusterIdentifier"])]
        if name and not found:
            raise refusal("GlobalClusterNotFoundFault", name, 404)
        return {"GlobalClusters": [each | self.global_shown[each["GlobalClusterIdentifier"]] for each in found]}

    def modify_global_cluster(self, call):
        [item] = self.describe_global_clusters(_read_of(call, "describe_global_clusters"))["GlobalClusters"]
        is_major = call.get("EngineVersion", item["EngineVersion"]).split(".")[0] != item["EngineVersion"].split(".")[0]
        if is_major != bool(call.get("AllowMajorVersionUpgrade")):
            raise refusal("InvalidParameterCombination", "AllowMajorVersionUpgrade is for major upgrades.")
        changes = {member: call[member] for member in ("DeletionProtection", "EngineVersion") if member in call.params}
        self.global_shown[call["GlobalClusterIdentifier"]] |= changes

    def delete_global_cluster(self, call):
        self.describe_global_clusters(_read_of(call, "describe_global_clusters"))  # moto crashes on an unknown one.
        return call.forward()

    def describe_db_parameter_groups(self, call):
        reply = call.forward()
        if call.get("DBParameterGroupName") and not reply["DBParameterGroups"]:
            raise refusal("DBParameterGroupNotFound", call["DBParameterGroupName"], 404)
        return reply

    def _parameters(self, call):
        return self.parameters[call.get("DBParameterGroupName"), call.get("DBClusterParameterGroupName")]

    def describe_db_parameters(self, call):
        defaults = {
            name: {"ParameterName": name, "ParameterValue": value, "ApplyMethod": "pending-reboot", "Source": "system"}
            for name, value in _DEFAULTS.items()
        }
        found = (defaults | self._parameters(call)).values()
        typed = [each | {"ApplyType": "static" if each["ParameterName"] in _STATIC else "dynamic"} for each in found]
        return {"Parameters": [each for each in typed if call.get("Source") in (None, each["Source"])]}

    def modify_db_parameter_group(self, call):
        self.reset_db_parameter_group(call)
        for each in call["Parameters"]:
            if each["ParameterValue"] != _DEFAULTS.get(each["ParameterName"]):  # A default stays AWS's.
                self._parameters(call)[each["ParameterName"]] = each | {"Source": "user"}

    def reset_db_parameter_group(self, call):
        if not 0 < len(call["Parameters"]) <= 20:
            raise refusal("InvalidParameterValue", "A request takes 1 to 20 parameters.")
        if any(each["ParameterName"] in _STATIC and each["ApplyMethod"] == "immediate" for each in call["Parameters"]):
            raise refusal("InvalidParameterCombination", "cannot use immediate apply method for static parameter")
        for each in call["Parameters"]:
            self._parameters(call).pop(each["ParameterName"], None)

    describe_db_cluster_parameters = describe_db_parameters
    modify_db_cluster_parameter_group = modify_db_parameter_group
    reset_db_cluster_parameter_group = reset_db_parameter_group


def _read_of(call, name):
    return replace(call, name=name, params={"GlobalClusterIdentifier": call["GlobalClusterIdentifier"]})


SERVICE = Rds
