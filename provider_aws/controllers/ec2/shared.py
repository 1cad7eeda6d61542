"""What the EC2 kinds have in common."""

from provider_aws.aws.declare import AwsError, Json

GRACE = 180
"""EC2's reads can lag minutes behind a create."""


def filters(**values: str) -> list[Json]:
    return [{"Name": name.replace("_", "-"), "Values": [value]} for name, value in values.items()]


def ipv6_blocks(item: Json) -> list[Json]:
    """Of a VPC or a subnet, without those that are on their way out."""
    blocks = item.get("Ipv6CidrBlockAssociationSet", ())
    return [each for each in blocks if each.get("Ipv6CidrBlockState", {}).get("State") in ("associating", "associated")]


def raise_first(operation: str, errors: list[Json] | None) -> None:
    """A call that takes many resources succeeds, and lists in its reply those that it failed on."""
    for error in errors or ():
        raise AwsError(operation, error.get("Code", ""), error.get("Message", ""), refused=True)
