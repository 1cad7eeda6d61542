from apis.ec2.internet_gateway import InternetGateway
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByFilter,
    ByTag,
    Context,
    Create,
    Describe,
    Ec2Tags,
    Listing,
    uses,
)
from provider_aws.controllers.ec2.shared import GRACE


async def _detach(ctx: Context) -> None:
    for attachment in ctx.item.get("Attachments", ()):
        address = {"InternetGatewayId": ctx.name, "VpcId": attachment["VpcId"]}
        await ctx.attempt("detach_internet_gateway", {"Gateway.NotAttached"}, **address)


@uses("detach_internet_gateway", "attach_internet_gateway", fields=["vpcId"])
async def _attach(ctx: Context) -> None:
    await _detach(ctx)
    if vpc := ctx.spec["vpcId"]:
        await ctx.call("attach_internet_gateway", InternetGatewayId=ctx.name, VpcId=vpc)


@uses("detach_internet_gateway", "delete_internet_gateway")
async def _delete(ctx: Context) -> None:
    await _detach(ctx)
    await ctx.call("delete_internet_gateway", InternetGatewayId=ctx.name)


kind = AwsKind(
    api=InternetGateway,
    service="ec2",
    naming=Assigned(ByTag()),
    id="InternetGatewayId",
    grace=GRACE,
    read=Describe("describe_internet_gateways", "InternetGateways[0]"),
    not_found={"InvalidInternetGatewayID.NotFound"},
    create=Create("create_internet_gateway", name="InternetGateway.InternetGatewayId"),
    update=[_attach],
    delete=_delete,
    tags=Ec2Tags("internet-gateway"),
    listing=Listing("describe_internet_gateways", "InternetGateways", "InternetGatewayId"),
    batch=ByFilter("internet-gateway-id"),
)
