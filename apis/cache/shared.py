from typing import Annotated

from apis.markers import ARN, Clearable, CreateOnly, LateInit, Matches, Read, Reference, WriteOnly
from apis.meaning import IgnoreCase, Version
from apis.model import Model


class Endpoint(Model):
    address: str | None = None
    port: int | None = None


def _parameter_group_is_met(wanted: str, used: str) -> bool:
    """An upgrade moves a cache from one engine's default group to the next one's."""
    wanted, used = wanted.lower(), used.lower()
    return wanted == used or (wanted.startswith("default.") and used.startswith("default."))


EngineVersion = Annotated[str | None, Version]
MaintenanceWindow = Annotated[str | None, IgnoreCase, LateInit]
ParameterGroupName = Annotated[
    str | None, Matches(_parameter_group_is_met), Read("CacheParameterGroup.CacheParameterGroupName")
]
SnapshotArns = Annotated[list[str] | None, CreateOnly, WriteOnly]
SnapshotName = Annotated[str | None, CreateOnly, WriteOnly]
TopicArn = Annotated[str | None, Clearable(""), Reference("sns/Topic", ARN)]

READ_CLASSIC_GROUPS = Read("CacheSecurityGroups[?Status != 'removing'].CacheSecurityGroupName")
READ_SECURITY_GROUPS = Read("SecurityGroups[?Status != 'removing'].SecurityGroupId")
