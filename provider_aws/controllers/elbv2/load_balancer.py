from apis.elbv2.load_balancer import LoadBalancer
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByTag,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Patch,
    States,
    search,
)
from provider_aws.controllers.elbv2.shared import ByArns, claim_by_name, name_unless_arn, tags


def _is_mapped(ctx: Context) -> bool:
    """AWS takes subnets or mappings, and only a mapping can hold an address."""
    addresses = search("AvailabilityZones[].LoadBalancerAddresses[].AllocationId", ctx.item)
    return bool(ctx.spec.get("subnetMappings") or (addresses and not ctx.spec.get("subnets")))


def _subnets(ctx: Context) -> list[str] | None:
    is_unasked = _is_mapped(ctx) and not ctx.spec.get("subnets")
    return None if is_unasked else search("AvailabilityZones[].SubnetId", ctx.item)


def _mappings(ctx: Context) -> list[Json] | None:
    zones = ctx.item.get("AvailabilityZones", ())
    return [_mapping(zone) for zone in zones] if _is_mapped(ctx) else None


def _mapping(zone: Json) -> Json:
    addresses = {name: value for each in zone.get("LoadBalancerAddresses", ()) for name, value in each.items()}
    return addresses | {"SubnetId": zone.get("SubnetId")}


kind = AwsKind(
    api=LoadBalancer,
    service="elbv2",
    naming=Assigned(ByTag()),  # Not by its name, which somebody else may hold.
    id="LoadBalancerArn",
    address=lambda ctx: {"LoadBalancerArn": ctx.item.get("LoadBalancerArn", ctx.name)},
    claim=claim_by_name,
    read=Describe(
        "describe_load_balancers", "LoadBalancers[0]", params=lambda ctx: name_unless_arn(ctx, "LoadBalancerArns")
    ),
    not_found={"LoadBalancerNotFound"},
    derive={"subnets": _subnets, "subnetMappings": _mappings},
    health=States("State.Code", available={"active"}, creating={"provisioning"}, message="State.Reason"),
    create=Create("create_load_balancer", name="LoadBalancers[0].LoadBalancerArn"),
    update=[
        Patch("set_security_groups", ["securityGroups"]),
        Patch("set_subnets", ["subnets", "subnetMappings"]),
        Patch("set_ip_address_type", ["ipAddressType"]),  # After the subnets, which must have IPv6 for dualstack.
    ],
    delete=Delete("delete_load_balancer"),
    tags=tags("LoadBalancerArn"),
    listing=Listing("describe_load_balancers", "LoadBalancers", "LoadBalancerArn"),
    batch=ByArns(),
    permissions=[
        "ec2:DescribeAccountAttributes",
        "ec2:DescribeAddresses",
        "ec2:DescribeInternetGateways",
        "ec2:DescribeSecurityGroups",
        "ec2:DescribeSubnets",
        "ec2:DescribeVpcs",
        "ec2:GetSecurityGroupsForVpc",
        "iam:CreateServiceLinkedRole",
    ],
)
