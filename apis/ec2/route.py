from typing import Annotated

from apis.common import Region
from apis.markers import Reference
from apis.model import Api, Model


class RouteParameters(Model):
    carrierGatewayID: str | None = None
    coreNetworkARN: str | None = None
    destinationCIDRBlock: str | None = None
    destinationIPv6CIDRBlock: str | None = None
    destinationPrefixListID: str | None = None
    egressOnlyInternetGatewayID: str | None = None
    gatewayId: Annotated[str | None, Reference("TODO")] = None
    instanceId: Annotated[str | None, Reference("TODO")] = None
    localGatewayID: str | None = None
    natGatewayId: Annotated[str | None, Reference("TODO")] = None
    networkInterfaceID: str | None = None
    region: Region
    routeTableId: Annotated[str | None, Reference("TODO")] = None
    transitGatewayId: Annotated[str | None, Reference("TODO")] = None
    vpcEndpointID: str | None = None
    vpcPeeringConnectionId: Annotated[str | None, Reference("TODO")] = None


class RouteObservation(Model):
    return_: bool | None = None


Route = Api(kind="Route", doc="TODO", parameters=RouteParameters, observation=RouteObservation)
