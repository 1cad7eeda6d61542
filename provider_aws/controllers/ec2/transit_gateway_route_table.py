from apis.ec2.transit_gateway_route_table import TransitGatewayRouteTable
from provider_aws.aws.declare import Assigned, AwsKind, ByFilter, ByTag, Delete, Describe, Ec2Tags, Listing, States
from provider_aws.controllers.ec2.shared import GRACE, CreateWhenReady

kind = AwsKind(
    api=TransitGatewayRouteTable,
    service="ec2",
    naming=Assigned(ByTag()),
    id="TransitGatewayRouteTableId",
    grace=GRACE,
    read=Describe("describe_transit_gateway_route_tables", "TransitGatewayRouteTables[0]"),
    not_found={"InvalidRouteTableID.NotFound"},
    health=States("State", available={"available"}, creating={"pending"}, deleting={"deleting"}, gone={"deleted"}),
    create=CreateWhenReady(
        "create_transit_gateway_route_table", name="TransitGatewayRouteTable.TransitGatewayRouteTableId"
    ),
    busy_errors={"IncorrectState"},
    delete=Delete("delete_transit_gateway_route_table"),
    tags=Ec2Tags("transit-gateway-route-table"),
    listing=Listing(
        "describe_transit_gateway_route_tables",
        "TransitGatewayRouteTables",
        "TransitGatewayRouteTableId",
        skip=lambda table: table.get("DefaultAssociationRouteTable") or table.get("DefaultPropagationRouteTable"),
    ),
    batch=ByFilter("transit-gateway-route-table-id"),
)
