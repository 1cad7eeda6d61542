from typing import Annotated

from apis.common import Region
from apis.ec2.rules import protocol_name
from apis.markers import Aws, Canonical, Clearable, Doc, Exclusive, Identity, Reference
from apis.meaning import Cidr
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class SecurityGroupRuleParameters(Model):
    cidrBlock: Annotated[str | None, Exclusive, Cidr, Aws("CidrIpv4")] = None
    description: Annotated[str | None, Clearable("")] = None
    fromPort: int
    ipv6cidrBlock: Annotated[str | None, Exclusive, Cidr, Aws("CidrIpv6")] = None
    prefixListId: Annotated[str | None, Exclusive] = None
    protocol: Annotated[str, Canonical(protocol_name), Aws("IpProtocol")]
    region: Region
    securityGroupId: Annotated[str | None, Identity, Aws("GroupId"), Reference("ec2/SecurityGroup")] = None
    sourceSecurityGroupId: Annotated[
        str | None, Exclusive, Aws("ReferencedGroupId", "ReferencedGroupInfo.GroupId"), Reference("ec2/SecurityGroup")
    ] = None
    toPort: int
    type: Annotated[str, Identity, Doc("ingress or egress.")]


class SecurityGroupRuleObservation(Model):
    SecurityGroupRuleId: str | None = None


SecurityGroupRule = Api(
    kind="SecurityGroupRule",
    doc="One rule of a security group, with one source or destination.",
    parameters=SecurityGroupRuleParameters,
    observation=SecurityGroupRuleObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "SG": ".spec.forProvider.securityGroupId"},
)
