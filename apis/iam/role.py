from datetime import datetime

from apis.common import TagList
from apis.model import Api, Model


class RoleParameters(Model):
    assumeRolePolicyDocument: str
    description: str | None = None
    maxSessionDuration: int | None = None
    path: str | None = None
    permissionsBoundary: str | None = None
    tags: TagList = None


class RoleLastUsed(Model):
    lastUsedDate: datetime | None = None
    region: str | None = None


class RoleObservation(Model):
    arn: str | None = None
    createDate: datetime | None = None
    roleID: str | None = None
    roleLastUsed: RoleLastUsed | None = None


Role = Api(
    kind="Role",
    doc="TODO",
    parameters=RoleParameters,
    observation=RoleObservation,
    columns={"ARN": ".status.atProvider.arn"},
)
