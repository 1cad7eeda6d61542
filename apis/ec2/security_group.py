from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class IpRange(Model):
    cidrIp: str
    description: str | None = None


class Ipv6Range(Model):
    cidrIPv6: str
    description: str | None = None


class PrefixListId(Model):
    description: str | None = None
    prefixListId: str


class UserIdGroupPair(Model):
    description: str | None = None
    groupId: Annotated[str | None, Reference("TODO")] = None
    groupName: str | None = None
    userId: str | None = None
    vpcId: Annotated[str | None, Reference("TODO")] = None
    vpcPeeringConnectionId: str | None = None


class Egres(Model):
    fromPort: int | None = None
    ipProtocol: str
    ipRanges: list[IpRange] | None = None
    ipv6Ranges: list[Ipv6Range] | None = None
    prefixListIds: list[PrefixListId] | None = None
    toPort: int | None = None
    userIdGroupPairs: list[UserIdGroupPair] | None = None


class SecurityGroupParameters(Model):
    description: str
    egress: list[Egres] | None = None
    groupName: str
    ignoreEgress: bool | None = None
    ignoreIngress: bool | None = None
    ingress: list[Egres] | None = None
    region: Region
    tags: TagList = None
    vpcId: Annotated[str | None, Reference("TODO")] = None


class ReferencedGroupInfo(Model):
    groupId: str | None = None
    peeringStatus: str | None = None
    userId: str | None = None
    vpcId: str | None = None
    vpcPeeringConnectionId: str | None = None


class EgressRule(Model):
    cidrIpv4: str | None = None
    cidrIpv6: str | None = None
    description: str | None = None
    fromPort: int | None = None
    id: str | None = None
    ipProtocol: str | None = None
    prefixListId: str | None = None
    referencedGroupInfo: ReferencedGroupInfo | None = None
    toPort: int | None = None


class SecurityGroupObservation(Model):
    egressRules: list[EgressRule] | None = None
    ingressRules: list[EgressRule] | None = None
    ownerId: str | None = None
    securityGroupID: str | None = None


SecurityGroup = Api(
    kind="SecurityGroup",
    doc="TODO",
    parameters=SecurityGroupParameters,
    observation=SecurityGroupObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId"},
)
