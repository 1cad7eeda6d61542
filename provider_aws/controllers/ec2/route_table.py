from apis.ec2.route import Route
from apis.ec2.route_table import RouteTable
from provider_aws.aws.declare import (
    IGNORE,
    Assigned,
    AwsKind,
    ByFilter,
    ByTag,
    Context,
    Create,
    Describe,
    Ec2Tags,
    Failure,
    Json,
    Listing,
    search,
    uses,
)
from provider_aws.controllers.ec2.route import destination_of, made_by_hand
from provider_aws.controllers.ec2.shared import GRACE


def _listed_routes(ctx: Context) -> list[Json]:
    """The Go provider copied the local route and those of gateway endpoints into specs."""
    routes = [route for route in ctx.spec.get("routes", ()) if route.get("gatewayId") != "local"]
    return [route for route in routes if destination_of(route) or not route.get("gatewayId", "").startswith("vpce-")]


async def _route_objects(ctx: Context, or_unresolved: bool) -> set[str]:
    """The destinations that Route objects hold in this table."""
    destinations = set()
    for route in await ctx.siblings("ec2/Route", Route):
        destinations |= {
            destination_of(at) for at in (route.spec, route.recorded) if at.get("routeTableId") == ctx.name
        }
        if or_unresolved and "routeTableId" in route.unresolved:
            destinations.add(destination_of(route.spec))
    return destinations


async def _own_routes(ctx: Context) -> list[Json]:
    routes = [route for route in made_by_hand(ctx.item) if not route.get("DestinationPrefixListId")]
    unlisted = set(map(destination_of, routes)) - set(map(destination_of, _listed_routes(ctx)))
    if unlisted and not ctx.spec.get("ignoreRoutes"):
        theirs = unlisted & await _route_objects(ctx, or_unresolved=True)
        return [route for route in routes if destination_of(route) not in theirs]
    return routes


def _wanted_routes(ctx: Context) -> object:
    if ctx.spec.get("ignoreRoutes"):
        return IGNORE
    if not all(map(destination_of, routes := _listed_routes(ctx))):
        raise Failure("each of spec.forProvider.routes needs a destinationCidrBlock or a destinationIpv6CidrBlock")
    return routes


@uses("create_route", "replace_route", "delete_route", fields=["routes"])
async def _update_routes(ctx: Context) -> None:
    added, removed = ({destination_of(each): each for each in side} for side in ctx.added_and_removed("routes"))
    if contested := added.keys() & await _route_objects(ctx, or_unresolved=False):
        raise Failure(f"a Route object holds the route to {min(contested)} too; remove one of the two")
    for destination, route in (removed | added).items():
        call = (
            "delete_route"
            if destination not in added
            else "replace_route"
            if destination in removed
            else "create_route"
        )
        await ctx.call(call, **ctx.item_request(call, "routes", route))


def _subnets(ctx: Context) -> list[Json]:
    live = (each for each in ctx.item.get("Associations", ()) if each.get("SubnetId"))
    return [each for each in live if search("AssociationState.State", each) not in ("disassociated", "failed")]


async def _disassociate(ctx: Context, associations: list[Json]) -> None:
    for each in associations:
        address = {"AssociationId": each["RouteTableAssociationId"]}
        await ctx.attempt("disassociate_route_table", {"InvalidAssociationID.NotFound"}, **address)


@uses("associate_route_table", "disassociate_route_table", fields=["associations"])
async def _update_subnets(ctx: Context) -> None:
    added, removed = ctx.added_and_removed("associations")
    await _disassociate(ctx, [each for each in _subnets(ctx) if {"subnetId": each["SubnetId"]} in removed])
    for each in added:
        await ctx.call("associate_route_table", RouteTableId=ctx.name, SubnetId=each["subnetId"])


@uses("disassociate_route_table", "delete_route_table")
async def _delete(ctx: Context) -> None:
    await _disassociate(ctx, [each for each in ctx.item.get("Associations", ()) if not each.get("Main")])
    await ctx.call("delete_route_table", RouteTableId=ctx.name)


kind = AwsKind(
    api=RouteTable,
    service="ec2",
    naming=Assigned(ByTag()),
    id="RouteTableId",
    grace=GRACE,
    read=Describe("describe_route_tables", "RouteTables[0]"),
    not_found={"InvalidRouteTableID.NotFound"},
    derive={"routes": _own_routes, "associations": _subnets},
    wanted={
        "routes": _wanted_routes,
        "associations": lambda ctx: [each for each in ctx.spec["associations"] if each.get("subnetId")],
    },
    create=Create("create_route_table", name="RouteTable.RouteTableId"),
    update=[_update_routes, _update_subnets],
    delete=_delete,
    tags=Ec2Tags("route-table"),
    listing=Listing(
        "describe_route_tables", "RouteTables", "RouteTableId", skip=lambda table: search("Associations[?Main]", table)
    ),
    batch=ByFilter("route-table-id"),
)
