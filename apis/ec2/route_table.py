from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class Association(Model):
    subnetId: Annotated[str | None, Reference("TODO")] = None


class Route(Model):
    destinationCidrBlock: str | None = None
    destinationIpv6CidrBlock: str | None = None
    egressOnlyInternetGatewayId: str | None = None
    gatewayId: Annotated[str | None, Reference("TODO")] = None
    instanceId: str | None = None
    localGatewayId: str | None = None
    natGatewayId: Annotated[str | None, Reference("TODO")] = None
    networkInterfaceId: str | None = None
    transitGatewayId: str | None = None
    vpcPeeringConnectionId: str | None = None


class RouteTableParameters(Model):
    associations: list[Association]
    ignoreRoutes: bool | None = None
    region: Region
    routes: list[Route] | None = None
    tags: TagList = None
    vpcId: Annotated[str | None, Reference("TODO")] = None


class AssociationStatus(Model):
    associationId: str | None = None
    main: bool | None = None
    state: str | None = None
    subnetId: str | None = None


class RouteStatus(Model):
    destinationCidrBlock: str | None = None
    destinationIpv6CidrBlock: str | None = None
    gatewayId: str | None = None
    instanceId: str | None = None
    localGatewayId: str | None = None
    natGatewayId: str | None = None
    networkInterfaceId: str | None = None
    state: str | None = None
    transitGatewayId: str | None = None
    vpcPeeringConnectionId: str | None = None


class RouteTableObservation(Model):
    associations: list[AssociationStatus] | None = None
    ownerId: str | None = None
    routeTableId: str | None = None
    routes: list[RouteStatus] | None = None


RouteTable = Api(
    kind="RouteTable",
    doc="TODO",
    parameters=RouteTableParameters,
    observation=RouteTableObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId"},
)
