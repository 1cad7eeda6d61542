"""When an object is reconciled next."""

import math
import zlib
from collections.abc import Hashable
from functools import lru_cache

from provider_aws.managed.reconcile.result import Next

QUICK_RETRIES_AFTER_A_CONFLICT = 5
_AFTER_A_CONFLICT = 0.1
# The first pause and the longest, in seconds. No pause is longer than the poll interval.
_PAUSES = {
    Next.WAIT: (0.5, 30.0),
    Next.RETRY: (1.0, 60.0),
    Next.AFTER_CONFLICT: (1.0, 60.0),
    Next.RETRY_SLOWLY: (1.0, float("inf")),
}


def back_off(reason: Next, retries: int, poll: float) -> float:
    """The pause doubles with each of the `retries` so far."""
    if reason is Next.AFTER_CONFLICT and retries < QUICK_RETRIES_AFTER_A_CONFLICT:
        return _AFTER_A_CONFLICT
    first, longest = _PAUSES[reason]
    return min(first * 2.0 ** min(retries, 20), longest, poll)


def until_next_poll(now: float, interval: float, schedule: Hashable) -> float:
    """Each schedule has a fixed moment within the interval, which spreads the polls and keeps a group together."""
    delay = interval - (now - _phase(schedule) * interval) % interval
    return delay + interval if delay < interval / 10 else delay


def slow_round(now: float, interval: float, slow_interval: float, schedule: Hashable) -> int:
    """A number that grows at one poll in each slow interval, and at the same poll for a whole schedule."""
    polls_in_a_round, phase = max(round(slow_interval / interval), 1), _phase(schedule)
    poll = math.floor(now / interval - phase + 0.1)  # A timer may fire a little early.
    return (poll + int(phase * polls_in_a_round)) // polls_in_a_round


@lru_cache(maxsize=4096)
def _phase(schedule: Hashable) -> float:
    return zlib.crc32(repr(schedule).encode()) / 2**32


class PollBudget:
    """Gives each poll a turn, at so many a second in each account and region. No other reconcile needs a turn."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._next_turn: dict[Hashable, float] = {}

    def reserve(self, place: Hashable, now: float) -> float:
        """Returns the seconds until the turn. A second's worth of turns may be used at once."""
        turn = max(self._next_turn.get(place, 0), now - 1)
        self._next_turn[place] = turn + 1 / self._rate
        return max(turn - now, 0)
