from tests.harness.service import Service, refusal

_ONE_AT_A_TIME = (
    "DeletionProtectionEnabled",
    "GlobalSecondaryIndexUpdates",
    "ProvisionedThroughput",
    "SSESpecification",
    "StreamSpecification",
    "TableClass",
)
_NO_THROUGHPUT = {"ProvisionedThroughput": {"ReadCapacityUnits": 0, "WriteCapacityUnits": 0}}


def _invalid(message):
    return refusal("ValidationException", message)


class DynamoDb(Service):
    """Adds waiting states, what UpdateTable refuses and ignores, and legacy global tables."""

    def start(self):
        self.changed = {}
        """By table, the members that the emulator does not update."""
        self.waiting = {}
        """By table, the state that the next read shows: of the table, and of the indexes."""
        self.global_tables = {}

    def _table(self, call):
        table = call.send("describe_table", {"TableName": call["TableName"]})["Table"]
        table = {
            name: value for name, value in (table | self.changed.get(call["TableName"], {})).items() if value != {}
        }
        if table.get("BillingModeSummary", {}).get("BillingMode") == "PAY_PER_REQUEST":
            indexes = [index | _NO_THROUGHPUT for index in table.get("GlobalSecondaryIndexes", ())]
            return table | _NO_THROUGHPUT | {"GlobalSecondaryIndexes": indexes}
        return table

    def _require_idle(self, call):
        if call["TableName"] in self.waiting:
            raise refusal("ResourceInUseException", "Attempt to change a resource which is still in use")

    def _note_encryption(self, call):
        if (wanted := call.get("SSESpecification")) is not None:
            key = wanted.get("KMSMasterKeyId", "managed-by-aws")
            if key.startswith("alias/"):
                key = self.aws.client("kms", self.region).describe_key(KeyId=key)["KeyMetadata"]["KeyId"]
            arn = key if key.startswith("arn:") else f"arn:aws:kms:{self.region}:{self.account}:key/{key}"
            description = {"Status": "ENABLED", "SSEType": "KMS", "KMSMasterKeyArn": arn}
            self.changed[call["TableName"]]["SSEDescription"] = description if wanted.get("Enabled") else {}

    def create_table(self, call):
        if call.get("BillingMode") == "PAY_PER_REQUEST" and "ProvisionedThroughput" in repr(call.params):
            raise _invalid("No capacity units can be specified when BillingMode is PAY_PER_REQUEST")
        call.forward(SSESpecification=None)
        self.changed[call["TableName"]], self.waiting[call["TableName"]] = {}, ("CREATING", "CREATING")
        self._note_encryption(call)

    def describe_table(self, call):
        table = self._table(call)
        state, of_indexes = self.waiting.pop(call["TableName"], ("ACTIVE", "ACTIVE"))
        indexes = [index | {"IndexStatus": of_indexes} for index in table.get("GlobalSecondaryIndexes", ())]
        return {"Table": table | {"TableStatus": state, "GlobalSecondaryIndexes": indexes}}

    def update_table(self, call):
        self._require_idle(call)
        table, changed = self._table(call), self.changed[call["TableName"]]
        updates = call.get("GlobalSecondaryIndexUpdates", [])
        builds = [each for each in updates if "Update" not in each]
        subjects = [name for name in _ONE_AT_A_TIME if name in call.params]
        if (subjects[1:] and "BillingMode" not in call.params) or (builds and updates[1:]):
            raise _invalid("Only one change can be made at a time")
        mode = call.get("BillingMode", table.get("BillingModeSummary", {}).get("BillingMode"))
        if mode == "PAY_PER_REQUEST" and "ProvisionedThroughput" in repr(call.params):
            raise _invalid("No capacity units can be specified when BillingMode is PAY_PER_REQUEST")
        if call.get("BillingMode") == "PROVISIONED" and len(updates) != len(table.get("GlobalSecondaryIndexes", ())):
            raise _invalid("ProvisionedThroughput must be specified for every index")
        stream, is_open = call.get("StreamSpecification"), table.get("StreamSpecification", {}).get("StreamEnabled")
        if stream and stream["StreamEnabled"] == bool(is_open):
            raise _invalid("Table already has an enabled stream, or has none to disable")
        call.forward(SSESpecification=None, TableClass=None, StreamSpecification=None)
        self._note_encryption(call)
        if stream:
            changed["StreamSpecification"] = stream if stream["StreamEnabled"] else {}
        if "TableClass" in call.params:
            changed["TableClassSummary"] = {"TableClass": call["TableClass"]}
        if subjects != ["DeletionProtectionEnabled"]:
            self.waiting[call["TableName"]] = ("ACTIVE", "UPDATING") if updates else ("UPDATING", "ACTIVE")

    def delete_table(self, call):
        self._require_idle(call)
        if self._table(call).get("DeletionProtectionEnabled"):
            raise _invalid("Resource cannot be deleted as it is currently protected against deletion.")
        call.forward()

    def list_backups(self, call):
        backups, since = call.forward(TimeRangeLowerBound=None)["BackupSummaries"], call.get("TimeRangeLowerBound")
        return {"BackupSummaries": [each for each in backups if not since or each["BackupCreationDateTime"] >= since]}

    def _regions(self, call):
        if not self.global_tables.get(call["GlobalTableName"]):
            raise refusal("GlobalTableNotFoundException", "Global table not found")
        return self.global_tables[call["GlobalTableName"]]

    def create_global_table(self, call):
        if self.global_tables.get(call["GlobalTableName"]):
            raise refusal("GlobalTableAlreadyExistsException", "Global table already exists")
        self.global_tables[call["GlobalTableName"]] = [each["RegionName"] for each in call["ReplicationGroup"]]

    def describe_global_table(self, call):
        name, group = call["GlobalTableName"], [{"RegionName": region} for region in self._regions(call)]
        arn = f"arn:aws:dynamodb::{self.account}:global-table/{name}"
        table = {"GlobalTableName": name, "GlobalTableArn": arn, "GlobalTableStatus": "ACTIVE"}
        return {"GlobalTableDescription": table | {"ReplicationGroup": group}}

    def update_global_table(self, call):
        regions = self._regions(call)
        for action, replica in (pair for update in call["ReplicaUpdates"] for pair in update.items()):
            if (replica["RegionName"] in regions) == (action == "Create"):
                raise refusal("ReplicaAlreadyExistsException" if action == "Create" else "ReplicaNotFoundException")
            (regions.append if action == "Create" else regions.remove)(replica["RegionName"])

    def list_global_tables(self, call):
        return {"GlobalTables": [{"GlobalTableName": name} for name, regions in self.global_tables.items() if regions]}


SERVICE = DynamoDb
