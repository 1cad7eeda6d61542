from datetime import datetime
from typing import Annotated

from apis.common import Region, Tag, TagList
from apis.ec2.shared import TagSpecifications
from apis.markers import Aws, CreateOnly, Doc, Read, Reference, Unsupported
from apis.model import Api, Model

_RETIRED = Unsupported("AWS has retired ClassicLink")


class PeeringOptions(Model):
    allowDNSResolutionFromRemoteVPC: bool | None = None
    allowEgressFromLocalClassicLinkToRemoteVPC: Annotated[bool | None, _RETIRED] = None
    allowEgressFromLocalVPCToRemoteClassicLink: Annotated[bool | None, _RETIRED] = None


class VPCPeeringConnectionParameters(Model):
    acceptRequest: Annotated[
        bool | None, Doc("Accept the request in the peer's region, with the same credentials.")
    ] = None
    accepterPeeringOptions: Annotated[
        PeeringOptions | None, Aws("AccepterPeeringConnectionOptions", "AccepterVpcInfo.PeeringOptions")
    ] = None
    peerOwnerID: Annotated[str | None, CreateOnly, Read("AccepterVpcInfo.OwnerId")] = None
    peerRegion: Annotated[str | None, CreateOnly, Read("AccepterVpcInfo.Region")] = None
    peerVPCID: Annotated[str | None, CreateOnly, Read("AccepterVpcInfo.VpcId"), Reference("ec2/VPC")] = None
    region: Region
    requesterPeeringOptions: Annotated[
        PeeringOptions | None, Aws("RequesterPeeringConnectionOptions", "RequesterVpcInfo.PeeringOptions")
    ] = None
    tagSpecifications: TagSpecifications = None
    tags: TagList = None
    vpcID: Annotated[str | None, CreateOnly, Read("RequesterVpcInfo.VpcId"), Reference("ec2/VPC")] = None


class CidrBlock(Model):
    cidrBlock: str | None = None


class Ipv6CidrBlock(Model):
    ipv6CIDRBlock: str | None = None


class PeeringOptionsStatus(Model):
    allowDNSResolutionFromRemoteVPC: bool | None = None
    allowEgressFromLocalClassicLinkToRemoteVPC: bool | None = None
    allowEgressFromLocalVPCToRemoteClassicLink: bool | None = None


class VPCInfo(Model):
    cidrBlock: str | None = None
    cidrBlockSet: list[CidrBlock] | None = None
    ipv6CIDRBlockSet: list[Ipv6CidrBlock] | None = None
    ownerID: str | None = None
    peeringOptions: PeeringOptionsStatus | None = None
    region: str | None = None
    vpcID: str | None = None


class Status(Model):
    code: str | None = None
    message: str | None = None


class VPCPeeringConnectionObservation(Model):
    accepterVPCInfo: VPCInfo | None = None
    expirationTime: datetime | None = None
    requesterVPCInfo: VPCInfo | None = None
    status: Status | None = None
    tags: list[Tag] | None = None
    vpcPeeringConnectionID: str | None = None


VPCPeeringConnection = Api(
    kind="VPCPeeringConnection",
    doc="A connection between two VPCs.",
    parameters=VPCPeeringConnectionParameters,
    observation=VPCPeeringConnectionObservation,
)
