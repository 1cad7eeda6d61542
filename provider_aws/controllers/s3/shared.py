"""What Bucket and BucketPolicy have in common."""

from apis.statements import policy_structure, policy_text
from provider_aws.aws.declare import Context, Failure, Json


def own_account(ctx: Context) -> Json:
    """Names are global, so every call says whose bucket it means, and S3 refuses it for any other."""
    return {"ExpectedBucketOwner": ctx.account}


def in_region(ctx: Context) -> Json:
    return {"BucketRegion": ctx.region, "MaxBuckets": 10000}


def wanted_policy_text(ctx: Context) -> str:
    try:
        return policy_text(ctx.spec["policy"])
    except ValueError as error:
        raise Failure(f"spec.forProvider.policy: {error}") from None


def structured_policy(ctx: Context) -> Json | None:
    """AWS's policy in the shape of `policy`, for a spec that uses that field."""
    if "policy" not in ctx.spec:
        return None
    wanted_policy_text(ctx)  # A faulty one is refused before it is compared.
    return policy_structure(ctx.item["Policy"]) if ctx.item.get("Policy") else None
