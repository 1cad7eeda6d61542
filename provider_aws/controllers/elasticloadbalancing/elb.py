from apis.elasticloadbalancing.elb import ELB
from provider_aws.aws.declare import (
    IGNORE,
    AwsError,
    AwsKind,
    ByListing,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Patch,
    Tags,
    uses,
)


def _zones_or_subnets(ctx: Context) -> Json:
    """The Go provider filled in both, and AWS takes only one."""
    return {"AvailabilityZones" if ctx.spec.get("subnetIds") else "Subnets": None}


@uses(
    "enable_availability_zones_for_load_balancer",
    "disable_availability_zones_for_load_balancer",
    fields=["availabilityZones"],
)
async def _set_zones(ctx: Context) -> None:
    added, removed = ctx.added_and_removed("availabilityZones")
    if added:
        await ctx.call(
            "enable_availability_zones_for_load_balancer", LoadBalancerName=ctx.name, AvailabilityZones=added
        )
    if removed:
        await ctx.call(
            "disable_availability_zones_for_load_balancer", LoadBalancerName=ctx.name, AvailabilityZones=removed
        )


@uses("attach_load_balancer_to_subnets", "detach_load_balancer_from_subnets", fields=["subnetIds"])
async def _set_subnets(ctx: Context) -> None:
    """The new ones come first, as one must always be left. One whose zone is taken waits for the old one to go."""
    added, removed = ctx.added_and_removed("subnetIds")
    attach, taken = "attach_load_balancer_to_subnets", {"InvalidConfigurationRequest"}
    later = [
        subnet
        for subnet in added
        if await ctx.attempt(attach, taken, LoadBalancerName=ctx.name, Subnets=[subnet]) is None
    ]
    if removed:
        await ctx.call("detach_load_balancer_from_subnets", LoadBalancerName=ctx.name, Subnets=removed)
    if later:
        await ctx.call(attach, LoadBalancerName=ctx.name, Subnets=later)


@uses(
    "create_load_balancer_listeners",
    "delete_load_balancer_listeners",
    "set_load_balancer_listener_ssl_certificate",
    fields=["listeners"],
)
async def _set_listeners(ctx: Context) -> None:
    """Only those that differ are touched, and a new certificate leaves the port open."""
    added, removed = ctx.added_and_removed("listeners")
    old, new = {each.get("loadBalancerPort"): each for each in removed}, []
    for listener in added:
        port, certificate = listener["loadBalancerPort"], listener.get("sslCertificateId")
        if certificate and port in old and _is_same_route(listener, old[port]):
            await ctx.call(
                "set_load_balancer_listener_ssl_certificate",
                LoadBalancerName=ctx.name,
                LoadBalancerPort=port,
                SSLCertificateId=certificate,
            )
            del old[port]
        else:
            new.append(listener)
    if old:
        await ctx.call("delete_load_balancer_listeners", LoadBalancerName=ctx.name, LoadBalancerPorts=list(old))
    try:
        await _open(ctx, new)
    except AwsError as error:
        if error.refused:  # A wrong edit must not leave a port closed.
            await _open(ctx, list(old.values()))
        raise


async def _open(ctx: Context, listeners: list[Json]) -> None:
    if listeners:
        request = ctx.request("create_load_balancer_listeners", ["listeners"], values={"listeners": listeners})
        await ctx.call("create_load_balancer_listeners", **request)


def _is_same_route(wanted: Json, present: Json) -> bool:
    names = wanted.keys() - {"sslCertificateId"}
    return all(str(wanted[name]).lower() == str(present.get(name)).lower() for name in names)


kind = AwsKind(
    api=ELB,
    service="elb",
    id="LoadBalancerName",
    read=Describe("describe_load_balancers", "LoadBalancerDescriptions[0]"),
    not_found={"LoadBalancerNotFound"},
    wanted={
        "availabilityZones": lambda ctx: IGNORE if ctx.spec.get("subnetIds") else ctx.spec.get("availabilityZones")
    },
    create=Create("create_load_balancer", params=_zones_or_subnets),
    update=[
        Patch("apply_security_groups_to_load_balancer", ["securityGroupIds"]),
        _set_zones,
        _set_subnets,
        _set_listeners,
        Patch("configure_health_check", ["healthCheck"]),
    ],
    delete=Delete("delete_load_balancer"),
    tags=Tags("add_tags", "remove_tags", "describe_tags", at="TagDescriptions[0].Tags"),
    listing=Listing("describe_load_balancers", "LoadBalancerDescriptions", "LoadBalancerName"),
    batch=ByListing(),
    permissions=[
        "ec2:CreateSecurityGroup",
        "ec2:DescribeAccountAttributes",
        "ec2:DescribeInternetGateways",
        "ec2:DescribeSecurityGroups",
        "ec2:DescribeSubnets",
        "ec2:DescribeVpcs",
        "iam:CreateServiceLinkedRole",
    ],
)
