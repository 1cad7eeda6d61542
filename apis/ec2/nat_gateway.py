from datetime import datetime
from typing import Annotated, Literal

from apis.common import Region, TagList
from apis.markers import AwsDefault, CreateOnly, Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class NATGatewayParameters(Model):
    allocationId: Annotated[str | None, CreateOnly, Reference("ec2/Address")] = None
    connectivityType: Annotated[Literal["public", "private"] | None, CreateOnly, AwsDefault("public")] = None
    region: Region
    subnetId: Annotated[str | None, CreateOnly, Reference("ec2/Subnet")] = None
    tags: TagList = None


class GatewayAddress(Model):
    allocationId: str | None = None
    networkInterfaceId: str | None = None
    privateIp: str | None = None
    publicIp: str | None = None


class NATGatewayObservation(Model):
    createTime: datetime | None = None
    deleteTime: datetime | None = None
    failureCode: str | None = None
    failureMessage: str | None = None
    natGatewayAddresses: list[GatewayAddress] | None = None
    natGatewayId: str | None = None
    state: str | None = None
    vpcId: str | None = None


NATGateway = Api(
    kind="NATGateway",
    doc="A gateway through which a private subnet reaches other networks.",
    parameters=NATGatewayParameters,
    observation=NATGatewayObservation,
    columns={
        "ID": EXTERNAL_NAME_COLUMN,
        "VPC": ".status.atProvider.vpcId",
        "SUBNET": ".spec.forProvider.subnetId",
        "ALLOCATION ID": ".spec.forProvider.allocationId",
    },
)
