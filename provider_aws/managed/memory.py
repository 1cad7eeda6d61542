"""What a controller remembers of an object between passes. Losing it costs only time."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from provider_aws.managed.external import Difference
from provider_aws.runtime.documents import digest

_READ_LAG = 10.0
_LONGEST_REST = 6 * 3600.0


@dataclass(slots=True)
class _Write:
    difference: str
    count: int
    at: float


class Writes:
    """The guard against update loops: a difference that survives its write is written again ever more rarely."""

    __slots__ = ("_writes",)

    def __init__(self) -> None:
        self._writes: dict[str, _Write] = {}

    def due(self, differences: list[Difference], now: float) -> list[Difference]:
        """Also forgets the writes that took effect."""
        present = {each.path: _fingerprint(each) for each in differences} if self._writes else {}
        self._writes = {path: write for path, write in self._writes.items() if present.get(path) == write.difference}
        return [each for each in differences if not (write := self._writes.get(each.path)) or now >= _retry_at(write)]

    def note(self, differences: list[Difference], paths: Collection[str], now: float) -> None:
        for each in differences:
            if each.path in paths:
                before = self._writes.get(each.path)
                self._writes[each.path] = _Write(_fingerprint(each), before.count + 1 if before else 1, now)

    def survivors(self) -> list[str]:
        """A first write gets the benefit of the doubt, since reads lag."""
        return [path for path, write in self._writes.items() if write.count > 1]


def _fingerprint(difference: Difference) -> str:
    return digest([difference.want, difference.have])


def _retry_at(write: _Write) -> float:
    return write.at + min(_READ_LAG * 6.0 ** min(write.count - 1, 10), _LONGEST_REST)


class Quiet(NamedTuple):
    """What a poll that found nothing to do depended on. While both stay the same, so does its result."""

    version: int | None
    sighting: str
    clock: Hashable


@dataclass(slots=True)
class Memory:
    uid: str
    full_read_at: float  # When the next read must be direct and refresh all of the status.
    seen: str = ""  # The object's signature in the cache,
    handled: str = ""  # and as the last pass left it.
    ready: bool = False
    synced: bool = False
    was_ready: bool = False
    retries: int = 0
    settled_at: float | None = None
    deleting_since: float | None = None
    quiet: Quiet | None = None
    writes: Writes = field(default_factory=Writes)
