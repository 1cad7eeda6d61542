"""For the services that take a KMS key by its ARN only."""

from provider_aws.aws.declare import Context


def key_arn(ctx: Context, field: str) -> str | None:
    """The Go provider resolved a reference to the key's id."""
    key: str | None = ctx.spec.get(field)
    if not key or key.startswith("arn:"):
        return key
    return ctx.arn(key if key.startswith("alias/") else f"key/{key}", "kms")
