from apis.ec2.nat_gateway import NATGateway
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByFilter,
    ByTag,
    Create,
    Delete,
    Describe,
    Ec2Tags,
    Listing,
    States,
    search,
)
from provider_aws.controllers.ec2.shared import GRACE

_PRIMARY_ADDRESS = "(NatGatewayAddresses[?IsPrimary] || NatGatewayAddresses)[0].AllocationId"

kind = AwsKind(
    api=NATGateway,
    service="ec2",
    naming=Assigned(ByTag(), repeat=True),
    id="NatGatewayId",
    grace=GRACE,
    read=Describe("describe_nat_gateways", "NatGateways[0]"),
    not_found={"NatGatewayNotFound", "InvalidNatGatewayID.NotFound"},
    derive={"allocationId": lambda ctx: search(_PRIMARY_ADDRESS, ctx.item)},
    health=States(
        "State",
        available={"available"},
        creating={"pending"},
        deleting={"deleting"},
        gone={"deleted"},
        doomed={"failed"},  # AWS removes it by itself, after about an hour.
        message="FailureMessage",
    ),
    create=Create("create_nat_gateway", name="NatGateway.NatGatewayId"),
    delete=Delete("delete_nat_gateway"),
    tags=Ec2Tags("natgateway"),
    listing=Listing(
        "describe_nat_gateways",
        "NatGateways",
        "NatGatewayId",
        # A regional gateway has no subnet, which the spec cannot say.
        skip=lambda gateway: gateway.get("State") in ("failed", "deleting", "deleted") or not gateway.get("SubnetId"),
    ),
    batch=ByFilter("nat-gateway-id"),
)
