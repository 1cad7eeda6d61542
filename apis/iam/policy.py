from apis.common import TagList
from apis.model import Api, Model


class PolicyParameters(Model):
    description: str | None = None
    document: str
    name: str
    path: str | None = None
    tags: TagList = None


class PolicyObservation(Model):
    arn: str | None = None
    attachmentCount: int | None = None
    defaultVersionId: str | None = None
    isAttachable: bool | None = None
    permissionsBoundaryUsageCount: int | None = None
    policyId: str | None = None


Policy = Api(
    kind="Policy",
    doc="TODO",
    parameters=PolicyParameters,
    observation=PolicyObservation,
    columns={"ARN": ".status.atProvider.arn"},
)
