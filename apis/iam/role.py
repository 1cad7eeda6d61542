from datetime import datetime
from typing import Annotated

from apis.common import TagList
from apis.iam.shared import PermissionsBoundary
from apis.markers import Aws, AwsDefault, Clearable, CreateOnly, LateInit, Volatile
from apis.meaning import PolicyDocument
from apis.model import Api, Model


class RoleParameters(Model):
    assumeRolePolicyDocument: Annotated[str, Aws("PolicyDocument"), PolicyDocument]
    description: Annotated[str | None, Clearable("")] = None
    maxSessionDuration: Annotated[int | None, LateInit, AwsDefault(3600)] = None
    path: Annotated[str | None, CreateOnly, LateInit, AwsDefault("/")] = None
    permissionsBoundary: PermissionsBoundary = None
    tags: TagList = None


class RoleLastUsed(Model):
    lastUsedDate: datetime | None = None
    region: str | None = None


class RoleObservation(Model):
    arn: str | None = None
    createDate: datetime | None = None
    roleID: str | None = None
    roleLastUsed: Annotated[RoleLastUsed | None, Volatile] = None


Role = Api(
    kind="Role",
    doc="An IAM role.",
    parameters=RoleParameters,
    observation=RoleObservation,
    short_names=("iamrole",),
    columns={"ARN": ".status.atProvider.arn"},
)
