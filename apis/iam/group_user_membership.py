from typing import Annotated

from apis.iam.shared import GroupName, UserName
from apis.markers import Aws
from apis.model import Api, Model


class GroupUserMembershipParameters(Model):
    groupName: GroupName = None
    userName: UserName = None


class GroupUserMembershipObservation(Model):
    attachedGroupArn: Annotated[str | None, Aws("Arn")] = None


GroupUserMembership = Api(
    kind="GroupUserMembership",
    doc="Puts a user in a group. The external name is <groupName>/<userName>.",
    parameters=GroupUserMembershipParameters,
    observation=GroupUserMembershipObservation,
    columns={"USERNAME": ".spec.forProvider.userName", "GROUPNAME": ".spec.forProvider.groupName"},
)
