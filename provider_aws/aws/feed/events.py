"""From an EventBridge event to the terms that it mentions. It needs to know no operation, and trusts no shape."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import orjson

from provider_aws.managed.changes.terms import terms_in
from provider_aws.managed.changes.watchlist import Change
from provider_aws.runtime.documents import value_at

HEARTBEAT = "crossplane-heartbeat-"
_MOST_TEXTS = 500
_LONGEST_AUTHOR = 400
_OUR_AGENT = "crossplane-provider-aws/"
# The rest of a CloudTrail record is about the caller, whose role may be an object's too.
_ABOUT_THE_RESOURCE = ("requestParameters", "responseElements", "resources", "serviceEventDetails")


def change_in(body: str) -> Change | None:
    """None for a message that is no event of AWS's, and so may be somebody else's work."""
    try:
        event = orjson.loads(body)
    except orjson.JSONDecodeError:
        return None
    source, account, detail = (value_at(event, name) for name in ("source", "account", "detail"))
    if not (isinstance(source, str) and source.startswith("aws.") and isinstance(account, str)):
        return None
    is_call = value_at(detail, "eventName") is not None
    parts = [detail.get(name) for name in _ABOUT_THE_RESOURCE] if is_call else [detail]
    texts = islice(_texts([event.get("resources"), *parts]), _MOST_TEXTS)
    terms = {term for text in texts for term in terms_in(text)}
    if is_call and (detail.get("readOnly") is True or detail.get("errorCode")):
        terms = {term for term in terms if term.startswith(HEARTBEAT)}  # It has changed nothing.
    return Change(account[:20], terms, _author(detail) if is_call else "")


def is_management_call(body: str) -> bool:
    """For an event. Every change queue gets such calls, and a queue of work, such as for S3's uploads, gets none."""
    detail = orjson.loads(body).get("detail")
    return value_at(detail, "eventName") is not None and value_at(detail, "eventCategory") in (None, "Management")


def _texts(value: Any) -> Iterator[str]:
    """The outermost first, since that is where the ids are."""
    level = [value]
    while level:
        yield from (each for each in level if isinstance(each, str))
        containers = (each.values() if isinstance(each, dict) else each for each in level if type(each) in (dict, list))
        level = [inner for each in containers for inner in each]


def _author(detail: dict[str, Any]) -> str:
    """Empty for our own writes, which would otherwise hide the change that they repair."""
    if _OUR_AGENT in str(detail.get("userAgent")):
        return ""
    names = (value_at(detail, f"userIdentity.{name}") for name in ("arn", "invokedBy", "principalId"))
    who = next((name for name in names if isinstance(name, str) and name), "an unknown caller")
    return "".join(filter(str.isprintable, f"{detail['eventName']} by {who}"[:_LONGEST_AUTHOR]))
