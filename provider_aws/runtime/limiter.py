"""A token bucket that serves the most urgent caller first."""

import asyncio
import heapq
import itertools
from contextvars import ContextVar
from enum import IntEnum


class Priority(IntEnum):
    EDIT = 0
    WORK = 1  # New objects, retries and wake-ups.
    POLL = 2


current_priority: ContextVar[Priority] = ContextVar("priority", default=Priority.WORK)


class TokenBucket:
    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._loop = asyncio.get_running_loop()
        self._tokens, self._counted_at = burst, self._loop.time()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def take(self) -> None:
        turn = self._loop.create_future()
        heapq.heappush(self._waiting, (current_priority.get(), next(self._arrivals), turn))
        if self._timer is None:
            self._serve()
        await turn

    def drain(self) -> None:
        self._tokens, self._counted_at = 0, self._loop.time()

    def _serve(self) -> None:
        now = self._loop.time()
        self._tokens = min(self.burst, self._tokens + (now - self._counted_at) * self.rate)
        self._counted_at, self._timer = now, None
        while self._waiting and self._tokens >= 1:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.cancelled():
                self._tokens -= 1
                turn.set_result(None)
        if self._waiting:
            self._timer = self._loop.call_later(max((1 - self._tokens) / self.rate, 0.001), self._serve)
