from apis.common import TagList
from apis.iam.shared import MovablePath, PermissionsBoundary
from apis.model import Api, Model


class UserParameters(Model):
    path: MovablePath = None
    permissionsBoundary: PermissionsBoundary = None
    tags: TagList = None


class UserObservation(Model):
    arn: str | None = None
    userId: str | None = None


User = Api(
    kind="User",
    doc="An IAM user.",
    parameters=UserParameters,
    observation=UserObservation,
    columns={"ARN": ".status.atProvider.arn", "ID": ".status.atProvider.userId"},
)
