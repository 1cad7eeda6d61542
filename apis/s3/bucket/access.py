"""A bucket's ACL: a canned one, or grantees by permission."""

import re
from typing import Annotated, Literal

from apis.markers import Clearable, Matches

CannedAcl = Literal[
    "private",
    "public-read",
    "public-read-write",
    "authenticated-read",
    "aws-exec-read",
    "bucket-owner-read",
    "bucket-owner-full-control",
    "log-delivery-write",
]


def _grantees(header: str) -> set[tuple[str, str]]:
    """From such as `id="1a2b", uri="http://..."`."""
    return {(sort.lower(), value) for sort, value in re.findall(r'(\w+)\s*=\s*"?([^",\s]+)', header)}


def _same_grantees(wanted: str, actual: str) -> bool:
    """S3 answers an email address with the id of its account."""
    ours, theirs = _grantees(wanted), _grantees(actual)
    return len(ours) == len(theirs) and all(sort == "emailaddress" for sort, _ in ours - theirs)


Grantees = Annotated[str | None, Clearable(), Matches(_same_grantees)]
