from datetime import datetime
from typing import Annotated

from apis.common import Region, TagMap
from apis.markers import CreateOnly, Reference
from apis.model import Api, Model, OlderVersion


class VPCLinkParameters(Model):
    name: str
    region: Region
    securityGroupIds: Annotated[list[str] | None, CreateOnly, Reference("ec2/SecurityGroup")] = None
    subnetIds: Annotated[list[str] | None, CreateOnly, Reference("ec2/Subnet")] = None
    tags: TagMap = None


class VPCLinkObservation(Model):
    createdDate: datetime | None = None
    securityGroupIDs: list[str] | None = None
    subnetIDs: list[str] | None = None
    vpcLinkID: str | None = None
    vpcLinkStatus: str | None = None
    vpcLinkStatusMessage: str | None = None
    vpcLinkVersion: str | None = None


VPCLink = Api(
    kind="VPCLink",
    doc="Connects HTTP APIs to a VPC. The external name is its id.",
    parameters=VPCLinkParameters,
    observation=VPCLinkObservation,
    older=(OlderVersion(name="v1alpha1"),),
)
