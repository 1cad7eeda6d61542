from datetime import datetime
from typing import Annotated

from apis.common import Tag, TagList
from apis.iam.role import RoleObservation
from apis.markers import Aws, AwsDefault, Clearable, CreateOnly, LateInit, Read, Reference
from apis.meaning import IgnoreCase
from apis.model import Api, Model


class InstanceProfileParameters(Model):
    path: Annotated[str | None, CreateOnly, LateInit, AwsDefault("/")] = None
    role: Annotated[
        str | None, Clearable(), IgnoreCase, Aws("RoleName"), Read("Roles[0].RoleName"), Reference("iam/Role")
    ] = None
    tags: TagList = None


class AttachedBoundary(Model):
    permissionsBoundaryARN: str | None = None
    permissionsBoundaryType: str | None = None


class ProfileRole(RoleObservation):
    assumeRolePolicyDocument: str | None = None
    description: str | None = None
    maxSessionDuration: int | None = None
    path: str | None = None
    permissionsBoundary: AttachedBoundary | None = None
    roleName: str | None = None
    tags: list[Tag] | None = None


class InstanceProfileObservation(Model):
    arn: str | None = None
    createDate: datetime | None = None
    instanceProfileID: str | None = None
    instanceProfileName: str | None = None
    roles: list[ProfileRole] | None = None


InstanceProfile = Api(
    kind="InstanceProfile",
    doc="An instance profile, which gives a role to EC2 instances.",
    parameters=InstanceProfileParameters,
    observation=InstanceProfileObservation,
)
