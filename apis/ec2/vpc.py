from apis.common import OptionalRegion, TagList
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class VPCParameters(Model):
    amazonProvidedIpv6CidrBlock: bool | None = None
    cidrBlock: str
    enableDnsHostNames: bool | None = None
    enableDnsSupport: bool | None = None
    enableNetworkAddressUsageMetrics: bool | None = None
    instanceTenancy: str | None = None
    ipv6CidrBlock: str | None = None
    ipv6Pool: str | None = None
    region: OptionalRegion = None
    tags: TagList = None


class CidrBlockState(Model):
    state: str | None = None
    statusMessage: str | None = None


class CidrBlockAssociationSet(Model):
    associationId: str | None = None
    cidrBlock: str | None = None
    cidrBlockState: CidrBlockState | None = None


class Ipv6CidrBlockAssociationSet(Model):
    associationId: str | None = None
    ipv6CidrBlock: str | None = None
    ipv6CidrBlockState: CidrBlockState | None = None
    ipv6Pool: str | None = None
    networkBorderGroup: str | None = None


class VPCObservation(Model):
    cidrBlockAssociationSet: list[CidrBlockAssociationSet] | None = None
    dhcpOptionsId: str | None = None
    ipv6CidrBlockAssociationSet: list[Ipv6CidrBlockAssociationSet] | None = None
    isDefault: bool | None = None
    ownerId: str | None = None
    vpcId: str | None = None
    vpcState: str | None = None


VPC = Api(
    kind="VPC",
    doc="TODO",
    parameters=VPCParameters,
    observation=VPCObservation,
    columns={
        "ID": EXTERNAL_NAME_COLUMN,
        "CIDR": ".spec.forProvider.cidrBlock",
        "IPV6CIDR": ".spec.forProvider.ipv6CidrBlock",
    },
)
