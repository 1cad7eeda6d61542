"""A work queue of keys: one entry per key, the earliest time wins, and no key runs twice at once."""

import asyncio
import heapq
import itertools
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Collection, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from provider_aws.runtime import metrics
from provider_aws.runtime.leader import LeaseLostError
from provider_aws.runtime.limiter import Priority, current_priority
from provider_aws.runtime.logs import log

K = TypeVar("K", bound=Hashable)

_PAUSE_AFTER_A_CRASH = 5.0
# A reconcile holds memory while it waits. With this many under way, as after a start, each lane runs few polls.
_CROWD, _POLLS_IN_A_CROWD = 500, 2
_PAUSE_IN_A_CROWD = 1.0


class Requeue(NamedTuple):
    after: float
    priority: Priority = Priority.WORK


class Pacer:
    """Starts at most one reconcile in each iteration of the event loop, so that a backlog does not slow an edit.

    An edit needs dozens of iterations, and each would be long if the backlog's reconciles all ran in it.
    Each priority has its own line, and the lines take turns, so that a wake-up does not wait for a round of polls.
    """

    def __init__(self) -> None:
        self.running = 0
        """The reconciles under way, in all queues."""
        self._lines: dict[Priority, deque[Callable[[], None]]] = {}

    def book(self, step: Callable[[], None], priority: Priority = Priority.WORK) -> None:
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._take)
        self._lines.setdefault(priority, deque()).append(step)

    def _take(self) -> None:
        line = self._lines.pop(priority := next(iter(self._lines)))
        step = line.popleft()
        if line:
            self._lines[priority] = line
        if self._lines:
            asyncio.get_running_loop().call_soon(self._take)
        step()


@dataclass
class _Lane(Generic[K]):
    due: list[tuple[Priority, int, K]] = field(default_factory=list)
    running: int = 0
    booked: Counter[Priority] = field(default_factory=Counter)  # Starts that wait for the pacer.
    is_paused: bool = False  # Its polls are held back, and a timer will look at it again.


class WorkQueue(Generic[K]):
    """Each lane has its own workers, so that keys which are slow for a common cause hold up no others."""

    def __init__(
        self,
        name: str,
        handle: Callable[[K, Priority], Awaitable[Requeue | None]],
        pacer: Pacer,
        lane_of: Callable[[K], Hashable] = lambda _: None,
        workers_per_lane: int = 1,
    ) -> None:
        self._name, self._handle, self._lane_of, self._workers = name, handle, lane_of, workers_per_lane
        self._pacer, self._loop = pacer, asyncio.get_running_loop()
        self._lanes: dict[Hashable, _Lane[K]] = {}
        self._due: dict[K, Priority] = {}
        self._later: dict[K, tuple[float, asyncio.TimerHandle]] = {}
        self._running: dict[K, asyncio.Task[None]] = {}
        self._arrivals = itertools.count()
        self._stopped = False
        self._adds, self._duration = metrics.QUEUE_ADDS.labels(name, name), metrics.RECONCILE_TIME.labels(name)
        metrics.QUEUE_DEPTH.labels(name, name).set_function(lambda: len(self._due))
        metrics.ACTIVE_WORKERS.labels(name).set_function(lambda: len(self._running))

    def is_running(self, key: K) -> bool:
        return key in self._running

    def add(self, key: K, priority: Priority = Priority.WORK, after: float = 0.0) -> None:
        if self._stopped:
            return
        if after > 0:
            when = self._loop.time() + after
            if key not in self._due and (key not in self._later or when < self._later[key][0]):
                self._cancel_timer(key)
                self._later[key] = when, self._loop.call_later(after, self.add, key, priority)
            return
        self._cancel_timer(key)
        if key not in self._due or priority < self._due[key]:
            self._adds.inc()
            self._due[key] = priority
            if key not in self._running:
                self._line_up(key)

    async def stop(self, spare: Collection[asyncio.Task[Any]] = ()) -> None:
        """Cancels the running tasks, but for those to `spare`."""
        self._stopped = True
        for key in list(self._later):
            self._cancel_timer(key)
        cancelled = [task for task in self._running.values() if task not in spare]
        for task in cancelled:
            task.cancel()
        await asyncio.gather(*cancelled, return_exceptions=True)

    def _cancel_timer(self, key: K) -> None:
        if timer := self._later.pop(key, None):
            timer[1].cancel()

    def _line_up(self, key: K) -> None:
        name = self._lane_of(key)
        lane = self._lanes.get(name) or self._lanes.setdefault(name, _Lane())
        heapq.heappush(lane.due, (self._due[key], next(self._arrivals), key))
        self._dispatch(name)

    def _dispatch(self, name: Hashable) -> None:
        lane = self._lanes[name]
        # Edits start at once and have workers in reserve, so they never wait behind a backlog.
        while lane.due and lane.due[0][0] is Priority.EDIT and lane.running < 2 * self._workers:
            self._start_next(name)
        if startable := self._startable(lane):
            first = lane.due[0][0]  # It gets a start in its own priority's line, whatever others have booked.
            while lane.booked.total() < startable or not lane.booked[first]:
                lane.booked[first] += 1
                self._pacer.book(partial(self._take_turn, name, first), first)
        elif lane.due and lane.running < self._workers and not lane.is_paused:
            lane.is_paused = True  # The crowd may end long before the lane's own reconciles do.
            self._loop.call_later(_PAUSE_IN_A_CROWD, self._resume, name)
        if not (lane.due or lane.running or lane.booked.total() or lane.is_paused):
            del self._lanes[name]

    def _resume(self, name: Hashable) -> None:
        self._lanes[name].is_paused = False
        self._dispatch(name)

    def _take_turn(self, name: Hashable, priority: Priority) -> None:
        lane = self._lanes[name]
        lane.booked[priority] -= 1
        if self._startable(lane):
            self._start_next(name)
        self._dispatch(name)

    def _startable(self, lane: _Lane[K]) -> int:
        is_held_back = lane.due and lane.due[0][0] is Priority.POLL and self._pacer.running >= _CROWD
        workers = min(self._workers, _POLLS_IN_A_CROWD) if is_held_back else self._workers
        return max(0, min(len(lane.due), workers - lane.running))

    def _start_next(self, name: Hashable) -> None:
        lane = self._lanes[name]
        priority, _, key = heapq.heappop(lane.due)
        is_stale = self._due.get(key) != priority or key in self._running  # It was queued again with a higher priority.
        if not is_stale and not self._stopped:
            del self._due[key]
            lane.running += 1
            self._pacer.running += 1
            self._running[key] = self._loop.create_task(self._run(key, priority, name), name=self._name)

    async def _run(self, key: K, priority: Priority, lane: Hashable) -> None:
        current_priority.set(priority)
        started = self._loop.time()
        try:
            requeue = await self._handle(key, priority)
            result = (
                "success" if requeue is None else "requeue_after" if requeue.priority is Priority.POLL else "requeue"
            )
        except LeaseLostError:  # The process is about to end.
            requeue, result = None, "error"
        except Exception:
            log.exception("a reconcile failed unexpectedly", controller=self._name, object=str(key))
            metrics.RECONCILE_ERRORS.labels(self._name).inc()
            requeue, result = Requeue(_PAUSE_AFTER_A_CRASH), "error"
        self._duration.observe(self._loop.time() - started)
        metrics.RECONCILES.labels(self._name, result).inc()
        if result in ("requeue", "error"):
            metrics.QUEUE_RETRIES.labels(self._name, self._name).inc()
        del self._running[key]
        self._lanes[lane].running -= 1
        self._pacer.running -= 1
        self._dispatch(lane)
        if key in self._due:
            self._line_up(key)
        elif requeue:
            self.add(key, requeue.priority, requeue.after)
