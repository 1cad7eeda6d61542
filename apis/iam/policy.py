from typing import Annotated

from apis.common import TagList
from apis.markers import Aws, AwsDefault, CreateOnly
from apis.meaning import PolicyDocument
from apis.model import Api, Model


class PolicyParameters(Model):
    description: Annotated[str | None, CreateOnly] = None
    document: Annotated[str, Aws("PolicyDocument"), PolicyDocument]
    name: Annotated[str, CreateOnly, Aws("PolicyName")]
    path: Annotated[str | None, CreateOnly, AwsDefault("/")] = None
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
    doc="A managed IAM policy.",
    parameters=PolicyParameters,
    observation=PolicyObservation,
    columns={"ARN": ".status.atProvider.arn"},
)
