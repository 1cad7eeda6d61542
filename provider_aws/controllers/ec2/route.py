from apis.ec2.route import Route
from apis.meaning import network
from provider_aws.aws.declare import (
    AwsKind,
    Context,
    Create,
    Delete,
    InSpec,
    Json,
    Listing,
    Patch,
    SharedReads,
    States,
    uses,
)

_TARGETS = (
    "carrierGatewayID",
    "coreNetworkARN",
    "egressOnlyInternetGatewayID",
    "gatewayId",
    "instanceId",
    "localGatewayID",
    "natGatewayId",
    "networkInterfaceID",
    "transitGatewayId",
    "vpcEndpointID",
    "vpcPeeringConnectionId",
)


def destination_of(route: Json) -> str:
    """Of a route in AWS's spelling, a Route's or a RouteTable's."""
    given = (value for name, value in route.items() if name.lower().startswith("destination") and value)
    destination = str(next(given, ""))
    return network(destination) if "/" in destination else destination


def made_by_hand(table: Json) -> list[Json]:
    """Not local, propagated or a gateway endpoint's."""
    return [
        route
        for route in table.get("Routes", ())
        if route.get("Origin", "CreateRoute") == "CreateRoute"
        and route.get("GatewayId") != "local"
        and not (route.get("DestinationPrefixListId") and route.get("GatewayId", "").startswith("vpce-"))
    ]


@uses("describe_route_tables", shape="Route")
async def _read(ctx: Context) -> Json | None:
    if not (ctx.spec.get("routeTableId") and destination_of(ctx.spec)):
        return None
    tables = await ctx.items("describe_route_tables", "RouteTables", RouteTableIds=[ctx.spec["routeTableId"]])
    routes = (route for table in tables for route in made_by_hand(table))
    return next((route for route in routes if destination_of(route) == destination_of(ctx.spec)), None)


def _endpoint(ctx: Context) -> str | None:
    """AWS reports an endpoint as a gateway."""
    gateway = ctx.item.get("GatewayId", "")
    return gateway if gateway.startswith("vpce-") else None


def _all_routes(page: Json) -> list[Json]:
    tables = page["RouteTables"]
    return [route | {"RouteTableId": table["RouteTableId"]} for table in tables for route in made_by_hand(table)]


kind = AwsKind(
    api=Route,
    service="ec2",
    naming=InSpec(),
    binding=True,
    read=_read,
    not_found={"InvalidRouteTableID.NotFound", "InvalidRoute.NotFound"},
    derive={"vpcEndpointID": _endpoint},
    derive_status={"return_": lambda _: True},
    health=States("State", available={"active"}),
    create=Create("create_route"),
    update=[Patch("replace_route", _TARGETS, always=_TARGETS)],
    delete=Delete("delete_route"),
    # A table's other routes are imported with it.
    listing=Listing("describe_route_tables", _all_routes, skip=lambda route: not route.get("DestinationPrefixListId")),
    batch=SharedReads(),
)
