"""The ids, names and ARNs by which a change is matched with objects."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from provider_aws.managed.model.resource import Managed

_LONGEST = 2048  # Of an ARN.
_STATUS_DEPTH = 2


def terms_in(text: str) -> set[str]:
    """A change may name a resource by its ARN, its URL or its path, where the object has only the name."""
    if len(text) > _LONGEST:
        return set()
    terms = set()
    for whole in {normal(text), normal(unquote(text))}:  # CloudTrail may record an ARN as it stood in a URL.
        terms.add(whole)
        for part in whole.replace("|", ":").split(":"):
            terms.update((part, part.partition("/")[2], *part.split("/")))
    return terms - {""}


def terms_of(managed: Managed) -> frozenset[str]:
    """Its resource's names and its parents', and the ARNs in its status."""
    names = [managed.name, managed.record.own_name, *map(str, managed.record.at.get("spec", {}).values())]
    texts = [part for name in names for part in name.split("|")]  # Cloud Control joins several into one.
    texts += [text.replace(":", "/").rpartition("/")[2] for text in texts[:1] if text.startswith(("arn:", "http"))]
    own_id = ("id", f"{managed.type.resource.kind.lower()}id")
    texts += [text for key, text in _texts(managed.at_provider) if text.startswith("arn:") or key.lower() in own_id]
    return frozenset(map(normal, texts)) - {""}


def normal(text: str) -> str:
    """Services differ in the case that they report, and in the last dot of a DNS name."""
    return text.lower().removesuffix(".").replace("\\052", "*")


def _texts(status: dict[str, Any], depth: int = _STATUS_DEPTH) -> Iterator[tuple[str, str]]:
    for key, value in status.items():
        if isinstance(value, str):
            yield key, value
        elif isinstance(value, dict) and depth > 1:
            yield from _texts(value, depth - 1)
