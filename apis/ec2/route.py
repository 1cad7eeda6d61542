from typing import Annotated

from apis.common import Region
from apis.markers import Doc, Identity, Reference
from apis.meaning import Cidr
from apis.model import Api, Model


class RouteParameters(Model):
    carrierGatewayID: str | None = None
    coreNetworkARN: str | None = None
    destinationCIDRBlock: Annotated[str | None, Identity, Cidr] = None
    destinationIPv6CIDRBlock: Annotated[str | None, Identity, Cidr] = None
    destinationPrefixListID: Annotated[str | None, Identity] = None
    egressOnlyInternetGatewayID: str | None = None
    gatewayId: Annotated[str | None, Reference("ec2/InternetGateway")] = None
    instanceId: Annotated[str | None, Reference("ec2/Instance")] = None
    localGatewayID: str | None = None
    natGatewayId: Annotated[str | None, Reference("ec2/NATGateway")] = None
    networkInterfaceID: str | None = None
    region: Region
    routeTableId: Annotated[str | None, Identity, Reference("ec2/RouteTable")] = None
    transitGatewayId: Annotated[str | None, Reference("ec2/TransitGateway")] = None
    vpcEndpointID: str | None = None
    vpcPeeringConnectionId: Annotated[str | None, Reference("ec2/VPCPeeringConnection")] = None


class RouteObservation(Model):
    return_: Annotated[bool | None, Doc("True once the route exists.")] = None


Route = Api(kind="Route", doc="One route in a route table.", parameters=RouteParameters, observation=RouteObservation)
