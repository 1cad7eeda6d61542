"""SNS keeps settings as text, under the capitalised name of their field."""

from collections.abc import Iterable

from provider_aws.aws.declare import Context


def attribute_of(field: str) -> str:
    return field[0].upper() + field[1:]


def attributes(ctx: Context, fields: Iterable[str]) -> dict[str, str]:
    """For a create. The Go provider wrote empty strings for what was absent, and SNS refuses them back."""
    return {attribute_of(field): ctx.spec[field] for field in fields if ctx.spec.get(field)}
