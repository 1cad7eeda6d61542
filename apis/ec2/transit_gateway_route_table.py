from datetime import datetime
from typing import Annotated

from apis.common import Region, Tag, TagList
from apis.ec2.shared import TagSpecifications
from apis.markers import CreateOnly, Reference
from apis.model import Api, Model


class TransitGatewayRouteTableParameters(Model):
    region: Region
    tagSpecifications: TagSpecifications = None
    tags: TagList = None
    transitGatewayId: Annotated[str | None, CreateOnly, Reference("ec2/TransitGateway")] = None


class TransitGatewayRouteTableObservation(Model):
    creationTime: datetime | None = None
    defaultAssociationRouteTable: bool | None = None
    defaultPropagationRouteTable: bool | None = None
    state: str | None = None
    tags: list[Tag] | None = None
    transitGatewayID: str | None = None
    transitGatewayRouteTableID: str | None = None


TransitGatewayRouteTable = Api(
    kind="TransitGatewayRouteTable",
    doc="A route table of a transit gateway.",
    parameters=TransitGatewayRouteTableParameters,
    observation=TransitGatewayRouteTableObservation,
)
