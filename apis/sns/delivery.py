"""The delivery policy of a topic or a subscription."""

from typing import Annotated, Any

from apis.markers import AwsDefault, Canonical, Clearable, Doc
from apis.meaning import parse_json


def _without_defaults(value: Any) -> Any:
    """SNS adds the members that a policy leaves out, as null, false, 0 or a linear backoff."""
    if not isinstance(value, dict):
        return value
    members = {name: _without_defaults(inner) for name, inner in value.items()}
    return {name: inner for name, inner in members.items() if inner and (name, inner) != ("backoffFunction", "linear")}


DeliveryPolicy = Annotated[
    str | None,
    Clearable(""),
    AwsDefault(""),
    Canonical(lambda text: _without_defaults(parse_json(text) or {})),
    Doc("How failed deliveries to HTTP and HTTPS endpoints are retried, as JSON."),
]
