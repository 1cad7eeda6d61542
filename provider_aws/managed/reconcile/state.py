"""What a controller remembers of an object between reconciles. Losing it costs only time."""

import random
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from provider_aws.managed.model.external import Request

_SYNCS_WITH_A_FEED = 6


def slack_of_full_reads(sync: float, spread: bool) -> float:
    """The first under a feed are spread out, or all of them would come in the same hour ever after."""
    return sync * (_SYNCS_WITH_A_FEED - 1) * (random.random() if spread else 1)


class LastPoll(NamedTuple):
    """The object's version and AWS's fingerprint at the last idle poll. If neither changes, no comparison is needed."""

    version: int
    fingerprint: object


@dataclass(slots=True)
class ObjectState:
    uid: str
    full_read_at: float  # When the next read must be direct and refresh all of the status.
    cached: str = ""  # The signature of the object in the cache.
    reconciled: str = ""  # Its signature as the last reconcile left it.
    ready: bool = False
    synced: bool = False
    was_ready: bool = False
    retries: int = 0
    schedule: Hashable | None = None  # Objects that share one are polled together. None with an interval of its own.
    polled_at: float | None = None  # None if the next poll must not be skipped.
    is_covered: bool = False  # A change feed would tell of a change to the resource.
    full_read_slack: float = 0  # How much longer the full read can wait while that is so.
    is_changed: bool = False  # The feed has told of one, and no read has begun since.
    changed_by: str = ""
    next_wake_at: float = 0
    settled_at: float | None = None
    deleting_since: float | None = None
    record: str = ""  # The record that was stored last, for as long as the status has no copy of it.
    last_poll: LastPoll | None = None
    has_poll_turn: bool = False  # It has waited for its turn in the poll budget.
    ask_operation_at: float = 0  # AWS has asked not to be polled for the running operation before this.
    # By path, a write whose effect has not been read yet: a digest of the spec's value, and the request.
    just_sent: dict[str, tuple[str, Request]] = field(default_factory=dict)

    def is_full_read_due(self, now: float) -> bool:
        return now >= self.full_read_at + (self.full_read_slack if self.is_covered else 0)
