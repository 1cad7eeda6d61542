"""The reads of one poll. While AWS gives the same answers to them, a later poll needs no comparison."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from provider_aws.aws.sdk.errors import AwsError
from provider_aws.runtime.documents import Json


class Read(NamedTuple):
    region: str
    call: str  # As the kind's code names it.
    params: str  # As JSON, which is smaller and cannot be changed later.


def digest_of(answer: Any) -> bytes:
    return hashlib.blake2s(orjson.dumps(answer, default=repr), digest_size=16).digest()


@dataclass
class ReadLog:
    is_kept: bool = False
    """Only a poll keeps one, and only until it writes or depends on more than its own reads."""
    answers: list[tuple[Read, bytes]] = field(default_factory=list)
    """Each with a digest of its reply, or of its error's code."""
    just_read: dict[Read, Json | AwsError] = field(default_factory=dict)
    """The answers that showed a change a moment ago. Each spares this poll one call."""

    def read_of(self, region: str, call: str, params: Json) -> Read | None:
        """None if no log is kept."""
        if self.is_kept:
            text = orjson.dumps(params, default=repr).decode()
            if orjson.loads(text) == params:  # Not so for a time or bytes, which could not be sent again.
                return Read(region, call, text)
            self.drop()
        return None

    def drop(self) -> None:
        self.is_kept = False
        self.just_read.clear()
