"""Which objects a lifecycle or replication rule covers."""

from typing import Any, Literal

from apis.markers import Matches, Read
from apis.model import Model

Status = Literal["Enabled", "Disabled"]


class Tag(Model):
    key: str
    value: str


class Filter(Model):
    prefix: str | None = None
    tag: Tag | None = None


def prefix_and_tags(rule_filter: dict[str, Any]) -> tuple[str, dict[str, str]]:
    """S3 takes one member of a filter: `and` wins over `tag`, and that over `prefix`."""
    if (both := rule_filter.get("and")) is not None:
        prefix, tags = both.get("prefix"), both.get("tags") or both.get("tag") or []
    elif tag := rule_filter.get("tag"):
        prefix, tags = "", [tag]
    else:
        prefix, tags = rule_filter.get("prefix"), []
    return prefix or "", {tag["key"]: tag.get("value", "") for tag in tags}


SameObjects = Matches(lambda wanted, actual: prefix_and_tags(wanted) == prefix_and_tags(actual))
FilterOrPrefix = Read("Filter || Prefix && {Prefix: Prefix} || `null`")
"""A rule in S3's first format has its prefix outside any filter."""
