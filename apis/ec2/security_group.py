from typing import Annotated

from apis.common import Region, TagList
from apis.ec2.rules import same_rules
from apis.markers import Aws, CreateOnly, Doc, Exclusive, LateInit, Local, Matches, Reference
from apis.meaning import Cidr, IgnoreCase
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class IpRange(Model):
    cidrIp: Annotated[str, Cidr]
    description: str | None = None


class Ipv6Range(Model):
    cidrIPv6: Annotated[str, Cidr]
    description: str | None = None


class PrefixListId(Model):
    description: str | None = None
    prefixListId: str


class UserIdGroupPair(Model):
    description: str | None = None
    groupId: Annotated[str | None, Reference("ec2/SecurityGroup", after_create=True)] = None
    groupName: str | None = None
    userId: str | None = None
    vpcId: Annotated[str | None, Reference("ec2/VPC")] = None
    vpcPeeringConnectionId: str | None = None


class Permission(Model):
    fromPort: int | None = None
    ipProtocol: str
    ipRanges: list[IpRange] | None = None
    ipv6Ranges: list[Ipv6Range] | None = None
    prefixListIds: list[PrefixListId] | None = None
    toPort: int | None = None
    userIdGroupPairs: list[UserIdGroupPair] | None = None


Rules = Annotated[list[Permission] | None, Exclusive, Matches(same_rules)]


class SecurityGroupParameters(Model):
    description: Annotated[str, CreateOnly]
    egress: Annotated[Rules, Aws("IpPermissionsEgress")] = None
    groupName: Annotated[str, CreateOnly, IgnoreCase]
    ignoreEgress: Annotated[bool | None, Local, Doc("Leave the outbound rules alone.")] = None
    ignoreIngress: Annotated[bool | None, Local, Doc("Leave the inbound rules alone.")] = None
    ingress: Annotated[Rules, Aws("IpPermissions")] = None
    region: Region
    tags: TagList = None
    vpcId: Annotated[str | None, CreateOnly, LateInit, Reference("ec2/VPC")] = None


class ReferencedGroupInfo(Model):
    groupId: str | None = None
    peeringStatus: str | None = None
    userId: str | None = None
    vpcId: str | None = None
    vpcPeeringConnectionId: str | None = None


class RuleStatus(Model):
    cidrIpv4: str | None = None
    cidrIpv6: str | None = None
    description: str | None = None
    fromPort: int | None = None
    id: Annotated[str | None, Aws("SecurityGroupRuleId")] = None
    ipProtocol: str | None = None
    prefixListId: str | None = None
    referencedGroupInfo: ReferencedGroupInfo | None = None
    toPort: int | None = None


class SecurityGroupObservation(Model):
    egressRules: list[RuleStatus] | None = None
    ingressRules: list[RuleStatus] | None = None
    ownerId: str | None = None
    securityGroupID: Annotated[str | None, Aws("GroupId")] = None


SecurityGroup = Api(
    kind="SecurityGroup",
    doc="A firewall for the resources in a VPC.",
    parameters=SecurityGroupParameters,
    observation=SecurityGroupObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId"},
)
