from apis.ec2.subnet import Subnet
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByFilter,
    ByTag,
    Context,
    Create,
    Delete,
    Describe,
    EachAttribute,
    Ec2Tags,
    Json,
    Listing,
    States,
    search,
    uses,
)
from provider_aws.controllers.ec2.shared import GRACE, ipv6_blocks


def _one_zone(ctx: Context) -> Json:
    """Late initialisation fills both the zone and its id, and AWS takes only one."""
    return {"AvailabilityZoneId": None} if ctx.spec.get("availabilityZone") else {}


@uses("associate_subnet_cidr_block", "disassociate_subnet_cidr_block", fields=["ipv6CIDRBlock"])
async def _replace_ipv6_block(ctx: Context) -> None:
    for block in ipv6_blocks(ctx.item):
        await ctx.call("disassociate_subnet_cidr_block", AssociationId=block["AssociationId"])
    if cidr := ctx.spec["ipv6CIDRBlock"]:
        await ctx.call("associate_subnet_cidr_block", SubnetId=ctx.name, Ipv6CidrBlock=cidr)


kind = AwsKind(
    api=Subnet,
    service="ec2",
    naming=Assigned(ByTag()),
    id="SubnetId",
    grace=GRACE,
    read=Describe("describe_subnets", "Subnets[0]"),
    not_found={"InvalidSubnetID.NotFound"},
    derive={"ipv6CIDRBlock": lambda ctx: search("[0].Ipv6CidrBlock", ipv6_blocks(ctx.item))},
    health=States("State", available={"available"}, creating={"pending"}),
    create=Create("create_subnet", name="Subnet.SubnetId", params=_one_zone),
    update=[
        _replace_ipv6_block,
        EachAttribute("modify_subnet_attribute", ["mapPublicIPOnLaunch", "assignIpv6AddressOnCreation"]),
    ],
    delete=Delete("delete_subnet"),
    tags=Ec2Tags("subnet"),
    listing=Listing("describe_subnets", "Subnets", "SubnetId", skip=lambda subnet: subnet.get("DefaultForAz")),
    batch=ByFilter("subnet-id"),
)
