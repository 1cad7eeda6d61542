from apis.iam.shared import MovablePath
from apis.model import Api, Model


class GroupParameters(Model):
    path: MovablePath = None


class GroupObservation(Model):
    arn: str | None = None
    groupId: str | None = None


Group = Api(
    kind="Group",
    doc="An IAM group.",
    parameters=GroupParameters,
    observation=GroupObservation,
    columns={"ARN": ".status.atProvider.arn", "ID": ".status.atProvider.groupId"},
    parameters_required=False,
)
