from datetime import UTC, datetime, timedelta

from tests.harness.service import Service


class Sts(Service):
    """Sessions whose key starts with the role's account, as the layer needs."""

    def start(self):
        self.lifetime = timedelta(hours=1)

    def get_caller_identity(self, call):
        return {"Account": self.account, "Arn": f"arn:aws:iam::{self.account}:user/test", "UserId": "test"}

    def assume_role(self, call):
        account, role = call["RoleArn"].split(":")[4], call["RoleArn"].rpartition("/")[2]
        keys = {"AccessKeyId": f"{account}-{role}", "SecretAccessKey": "test", "SessionToken": "session"}
        return {"Credentials": keys | {"Expiration": datetime.now(UTC) + self.lifetime}}

    assume_role_with_web_identity = assume_role


SERVICE = Sts
