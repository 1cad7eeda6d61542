from tests.harness.service import Service, refusal


class SecretsManager(Service):
    """Adds empty descriptions, the keys of replicas, rotation, and what a deletion refuses."""

    def start(self):
        self.blank, self.replica_keys = set(), {}
        self.rotating, self.rotation_settings = set(), {}
        self.failing = {}
        """By region, why no replica can be made there."""

    def _as_in_aws(self, secret):
        for replica in secret.get("ReplicationStatus", ()):
            keys = self.aws.service("secretsmanager", replica["Region"]).replica_keys
            replica["KmsKeyId"] = keys.get(secret["Name"]) or replica.get("KmsKeyId") or "alias/aws/secretsmanager"
            if reason := self.failing.get(replica["Region"]):
                replica |= {"Status": "Failed", "StatusMessage": reason}
        secret |= self.rotation_settings.get(secret["Name"], {})
        secret |= {"RotationEnabled": True} if secret["Name"] in self.rotating else {}
        return secret | ({"Description": ""} if secret["Name"] in self.blank else {})

    def describe_secret(self, call):
        return self._as_in_aws(call.forward())

    def list_secrets(self, call):
        return {"SecretList": [self._as_in_aws(each) for each in call.forward()["SecretList"]]}

    def update_secret(self, call):
        secret = call.send("describe_secret", {"SecretId": call["SecretId"]})
        if secret.get("PrimaryRegion", self.region) != self.region:
            self.replica_keys[secret["Name"]] = call["KmsKeyId"]
            return {}
        if "Description" in call.params:
            (self.blank.discard if call["Description"] else self.blank.add)(secret["Name"])
        return call.forward()

    def replicate_secret_to_regions(self, call):
        """A region has one replica, since its ARN differs from the primary's only by the region. moto lists a second.

        AWS does not document its answer to a repeat, so this takes the one that is harder on a caller.
        """
        listed = call.send("describe_secret", {"SecretId": call["SecretId"]}).get("ReplicationStatus", ())
        if {each["Region"] for each in listed} & {each["Region"] for each in call["AddReplicaRegions"]}:
            raise refusal("InvalidRequestException", "The secret is already replicated to that region.")
        return call.forward()

    def rotate_secret(self, call):
        """No function runs. The days that AWS works out from a schedule are always 7 here."""
        name, rules = (
            call.send("describe_secret", {"SecretId": call["SecretId"]})["Name"],
            call.get("RotationRules", {}),
        )
        if rules.keys() >= {"AutomaticallyAfterDays", "ScheduleExpression"}:
            raise refusal("InvalidParameterException", "Give AutomaticallyAfterDays or ScheduleExpression, not both.")
        settings = self.rotation_settings.setdefault(name, {"RotationEnabled": False})
        settings |= {"RotationLambdaARN": call["RotationLambdaARN"]} if call.get("RotationLambdaARN") else {}
        settings |= {"RotationRules": {"AutomaticallyAfterDays": 7} | rules} if rules else {}
        self.rotating.add(name)

    def cancel_rotate_secret(self, call):
        self.rotating.discard(call.send("describe_secret", {"SecretId": call["SecretId"]})["Name"])

    def delete_secret(self, call):
        if "RecoveryWindowInDays" in call.params and "ForceDeleteWithoutRecovery" in call.params:
            raise refusal("InvalidParameterException", "You can't use ForceDeleteWithoutRecovery with a window.")
        if call.send("describe_secret", {"SecretId": call["SecretId"]}).get("ReplicationStatus"):
            raise refusal("InvalidRequestException", "You can't delete a secret that still has replica regions.")
        return call.forward()


SERVICE = SecretsManager
