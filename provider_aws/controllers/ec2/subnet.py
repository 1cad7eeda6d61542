from apis.ec2.subnet import Subnet
from provider_aws.aws.declare import (
    Assigned,
    AwsError,
    AwsKind,
    ByFilter,
    ByTag,
    Constraint,
    Context,
    Create,
    Delete,
    Describe,
    EachAttribute,
    Ec2Tags,
    Health,
    Json,
    Listing,
    States,
    Waiting,
    excludes,
    search,
    uses,
)
from provider_aws.controllers.ec2.shared import GRACE, ipam_constraints, ipv6_blocks, is_left_to_ipam, needs_one_of

_ASSIGNS, _PAUSED = "assignIpv6AddressOnCreation", "assignmentPaused"
_USES_OF_IPV6 = ("enableDns64", "enableResourceNameDnsAAAARecordOnLaunch")
_ATTRIBUTES = (
    "mapPublicIPOnLaunch",
    _ASSIGNS,
    "privateDnsHostnameTypeOnLaunch",
    "enableResourceNameDnsARecordOnLaunch",
    *_USES_OF_IPV6,
)
_STATES = States(
    "State", available={"available"}, creating={"pending"}, failed={"failed", "failed-insufficient-capacity"}
)


def _one_zone(ctx: Context) -> Json:
    """Late initialisation fills both the zone and its id, and AWS takes only one."""
    return {"AvailabilityZoneId": None} if ctx.spec.get("availabilityZone") else {}


def _health(ctx: Context) -> Health:
    states = search("Ipv6CidrBlockAssociationSet[].Ipv6CidrBlockState.State", ctx.item) or ()
    health = _STATES(ctx)
    return health._replace(busy=True) if {"associating", "disassociating"} & set(states) else health


def _ipv6_block(ctx: Context) -> str | None:
    return next((each.get("Ipv6CidrBlock") for each in ipv6_blocks(ctx.item)), None)


def _wanted_assignment(ctx: Context) -> bool | None:
    """Address assignment is paused while the IPv6 block is replaced. It is resumed even if the spec leaves it unset."""
    if ctx.item.get("AssignIpv6AddressOnCreation") or not ctx.spec.get("ipv6CIDRBlock"):
        ctx.notes.pop(_PAUSED, None)
    wanted: bool | None = ctx.spec.get(_ASSIGNS, ctx.notes.get(_PAUSED))
    return wanted


async def _set_assignment(ctx: Context, value: bool) -> None:
    await ctx.call("modify_subnet_attribute", SubnetId=ctx.name, AssignIpv6AddressOnCreation={"Value": value})


async def _remove_ipv6_block(ctx: Context, block: Json) -> None:
    """AWS refuses to remove the block while the subnet assigns addresses from it, so assignment is paused first.

    The other uses of IPv6 that the spec turns off also go before the block does.
    """
    for name in (name for name in _USES_OF_IPV6 if ctx.spec.get(name) is False and ctx.state.get(name)):
        await ctx.call("modify_subnet_attribute", **ctx.request("modify_subnet_attribute", [name]))
    if ctx.item.get("AssignIpv6AddressOnCreation"):
        ctx.notes[_PAUSED] = True
        await _set_assignment(ctx, False)
    try:
        await ctx.call("disassociate_subnet_cidr_block", AssociationId=block["AssociationId"])
    except AwsError as error:
        if error.refused and ctx.notes.get(_PAUSED) and ctx.spec.get(_ASSIGNS) is not False:
            await _set_assignment(ctx, True)
        raise


@uses(
    "associate_subnet_cidr_block", "disassociate_subnet_cidr_block", "modify_subnet_attribute", fields=["ipv6CIDRBlock"]
)
async def _replace_ipv6_block(ctx: Context) -> None:
    cidr, blocks = ctx.spec["ipv6CIDRBlock"], ipv6_blocks(ctx.item)
    for block in blocks:
        await _remove_ipv6_block(ctx, block)
    if cidr and blocks:
        raise Waiting("a subnet has one IPv6 block, and the old one is being removed")
    if cidr:
        call = "associate_subnet_cidr_block"
        await ctx.call(call, **ctx.request(call, ["ipv6CIDRBlock", "ipv6IpamPoolId"]))


kind = AwsKind(
    api=Subnet,
    service="ec2",
    naming=Assigned(ByTag(), unique_by="cidrBlock"),
    id="SubnetId",
    grace=GRACE,
    read=Describe("describe_subnets", "Subnets[0]"),
    not_found={"InvalidSubnetID.NotFound"},
    derive={"ipv6CIDRBlock": lambda ctx: None if is_left_to_ipam(ctx, "ipv6CIDRBlock") else _ipv6_block(ctx)},
    derive_status={
        "cidrBlock": lambda ctx: ctx.item.get("CidrBlock") if ctx.spec.get("ipv4IpamPoolId") else None,
        "ipv6CIDRBlock": lambda ctx: _ipv6_block(ctx) if ctx.spec.get("ipv6IpamPoolId") else None,
    },
    wanted={_ASSIGNS: _wanted_assignment},
    health=_health,
    constraints=[
        Constraint(
            "ipv6CIDRBlock",
            lambda ctx: ctx.spec.get("ipv6CIDRBlock") == "" and ctx.spec.get(_ASSIGNS),
            f"cannot be empty while {_ASSIGNS} is true",
        ),
        needs_one_of("cidrBlock", "ipv4IpamPoolId", "ipv6Native"),
        excludes("ipv6Native", "cidrBlock", "create"),
        *ipam_constraints("ipv6CIDRBlock"),
    ],
    create=Create("create_subnet", name="Subnet.SubnetId", params=_one_zone),
    update=[
        _replace_ipv6_block,
        EachAttribute("modify_subnet_attribute", _ATTRIBUTES),
    ],
    delete=Delete("delete_subnet"),
    tags=Ec2Tags("subnet"),
    listing=Listing("describe_subnets", "Subnets", "SubnetId", skip=lambda subnet: subnet.get("DefaultForAz")),
    batch=ByFilter("subnet-id"),
)
