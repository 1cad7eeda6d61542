"""One kind's controller. It decides when each object is reconciled."""

import asyncio
import contextlib
import random
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from provider_aws.managed.changes.watchlist import Watchlist
from provider_aws.managed.cluster.object_store import ObjectStore
from provider_aws.managed.model import names
from provider_aws.managed.model.conditions import READY, SYNCED, condition_of, holds
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.external import Connector
from provider_aws.managed.model.identity import ManagedType, ObjectId
from provider_aws.managed.model.resource import Managed, signature_of
from provider_aws.managed.reconcile import metrics
from provider_aws.managed.reconcile.reconciler import Reconciler
from provider_aws.managed.reconcile.reconciliation import Services
from provider_aws.managed.reconcile.result import Next, Result
from provider_aws.managed.reconcile.state import LastPoll, ObjectState, slack_of_full_reads
from provider_aws.managed.schedule import (
    QUICK_RETRIES_AFTER_A_CONFLICT,
    PollBudget,
    back_off,
    slow_round,
    until_next_poll,
)
from provider_aws.runtime.documents import Json, seconds_of
from provider_aws.runtime.durations import parse_duration
from provider_aws.runtime.kube import Key, KubeError
from provider_aws.runtime.limiter import Priority
from provider_aws.runtime.manager import Manager
from provider_aws.runtime.queue import Requeue, WorkQueue

_WORKERS_PER_POLL_GROUP = 16
_SHORTEST_POLL = 1.0
# Objects that are read one by one share a few schedules, since a reconcile among others costs half of one alone.
_SCHEDULES_PER_KIND = 4
# A storm of changes to one resource wakes its object so many times at once, and then so many in each poll interval.
_WAKES = 4


class Controller:
    def __init__(
        self,
        manager: Manager,
        services: Services,
        managed_type: ManagedType,
        load: Callable[[], Connector],
        poll_budget: PollBudget | None = None,
        watchlist: Watchlist | None = None,
    ) -> None:
        self._manager, self._type, self._clock = manager, managed_type, services.clock
        self._cluster, self._options = services.cluster, services.cluster.options
        self._loop = asyncio.get_running_loop()
        self._states: dict[Key, ObjectState] = {}
        self._stopped, self._poll_budget = False, poll_budget
        self.cache = self._cluster.watch(managed_type)
        self._reconciler = Reconciler(services, ObjectStore(manager.kube, self.cache, manager.let_finish), load)
        self._cluster.waits.wakers[managed_type.name, managed_type.resource.namespaced] = self._wake
        self._watchlist = watchlist or Watchlist(patience=0)
        self._watchlist.wakers[managed_type.name, managed_type.resource.namespaced] = self._on_change_in_aws
        self._watchlist.on_new_subscriptions.append(lambda: self._watch_as_stored(self._states))
        self.cache.listen(self._on_change)
        manager.on_stop(self._stop)

    @cached_property
    def _queue(self) -> WorkQueue[Key]:
        gvk, states = self._type.gvk, self._states.values()
        metrics.EXISTS.labels(gvk).set_function(lambda: len(states))
        metrics.READY.labels(gvk).set_function(lambda: sum(each.ready for each in states))
        metrics.SYNCED.labels(gvk).set_function(lambda: sum(each.synced for each in states))
        pacer = self._manager.pacer
        return WorkQueue(self._type.controller, self._handle, pacer, self._poll_group_of, _WORKERS_PER_POLL_GROUP)

    async def _stop(self) -> None:
        self._stopped = True
        if "_queue" in self.__dict__:
            await self._queue.stop(spare=self._manager.unfinished)

    def _id(self, key: Key) -> ObjectId:
        return ObjectId(self._type.name, *key)

    def _poll_group_of(self, key: Key) -> Hashable:
        summary = self._cluster.index.summaries.get(self._id(key))
        return summary.poll_group if summary else None

    def _wake(self, object_id: ObjectId) -> None:
        if object_id.key in self._states:
            self._queue.add(object_id.key)

    def _on_change_in_aws(self, object_id: ObjectId, author: str) -> None:
        state, now, pause = self._states[object_id.key], self._loop.time(), self._options.poll / _WAKES
        state.changed_by = author or state.changed_by
        if not state.is_changed:
            turn = max(state.next_wake_at, now - (_WAKES - 1) * pause)
            state.is_changed, state.next_wake_at = True, turn + pause
            self._queue.add(object_id.key, after=turn - now)

    def _watch_as_stored(self, keys: Iterable[Key]) -> None:
        """So that an event finds an object which still waits for its first reconcile."""
        for key in keys:
            summary = self._cluster.index.summaries.get(self._id(key))
            if summary and self._watchlist.lacks(self._id(key), summary.poll_group.config):
                with contextlib.suppress(Failure):  # Its reconcile reports a damaged record.
                    if (obj := self.cache.get(key)) and (managed := Managed(self._type, obj)).record.at:
                        self._watchlist.watch(managed, has_updated=False)

    def _on_change(self, key: Key, obj: Json | None) -> None:
        if obj is None or self._stopped or not self._options.shard.matches(obj["metadata"].get("labels") or {}):
            self._states.pop(key, None)
            self._cluster.waits.drop(self._id(key))
            self._watchlist.forget(self._id(key))
            return
        metadata, state, priority = obj["metadata"], self._states.get(key), Priority.EDIT
        if state is None or state.uid != metadata["uid"]:
            full_read_at = self._loop.time() + self._options.sync * random.uniform(0.5, 1)
            state = self._states[key] = ObjectState(metadata["uid"], full_read_at, was_ready=holds(obj, READY))
            state.full_read_slack = slack_of_full_reads(self._options.sync, spread=True)
            priority = _first_priority(obj)
            self._watch_as_stored([key])
        state.cached, state.ready, state.synced = signature_of(obj), holds(obj, READY), holds(obj, SYNCED)
        if state.ready and not state.was_ready:
            state.was_ready = True
            metrics.TO_READINESS.labels(self._type.gvk).observe(self._age(obj))
        # A running reconcile may have made this change itself, so the check is left until it ends.
        if state.cached != state.reconciled and not self._queue.is_running(key):
            self._queue.add(key, priority)

    async def _handle(self, key: Key, priority: Priority) -> Requeue | None:
        state, began = self._states.get(key), self._loop.time()
        is_poll = priority is Priority.POLL and state is not None and not state.is_changed
        if is_poll and state and (later := await self._without_a_reconcile(key, state)):
            return Requeue(later, Priority.POLL)
        obj, state = self.cache.get(key), self._states.get(key)
        if obj is None or state is None:
            return None
        is_poll = is_poll and not state.is_changed
        state.last_poll, state.has_poll_turn, state.is_changed = None, False, False
        # A read so soon after a change may have missed it, so a poll follows even under a feed.
        state.polled_at = began if is_poll else None
        if state.reconciled != state.cached:  # An edit starts the back-off anew, and explains any difference.
            state.retries, state.settled_at = 0, None
        if not state.reconciled and "status" not in obj:
            metrics.TO_RECONCILE.labels(self._type.gvk).observe(self._age(obj))
        managed = Managed(self._type, obj, state.record)
        result, managed = await self._reconciler.reconcile(managed, state, is_poll and not _own_interval(managed))
        if result.next is Next.AFTER_CONFLICT and state.retries >= QUICK_RETRIES_AFTER_A_CONFLICT:
            with contextlib.suppress(KubeError):
                await self._manager.check_cache(self.cache, key)
        requeue = self._requeue(result, managed, state)
        state.reconciled = signature_of(managed.obj)
        current = self._states.get(key)
        if current is None:
            self._cluster.waits.drop(managed.id)
            return None
        if is_poll and not state.is_changed:
            state.changed_by = ""
        has_updated = managed.has_written and result.next in (Next.POLL, Next.WAIT) and not state.is_changed
        self._watchlist.watch(managed, has_updated)
        return Requeue(0, Priority.EDIT) if current.cached != current.reconciled else requeue

    async def _without_a_reconcile(self, key: Key, state: ObjectState) -> float:
        """The seconds until the object's next turn if this poll needs no reconcile, or cannot have one yet."""
        if not self._is_left_to_the_feed(key, state):
            if delay := self._until_poll_turn(key, state):
                return delay
            if not await self._is_unchanged(key, state):
                return 0
            state.has_poll_turn = False
        return until_next_poll(self._loop.time(), self._options.poll, state.schedule)

    def _until_poll_turn(self, key: Key, state: ObjectState) -> float:
        """The object waits in the queue and not in a worker, so an edit of it still starts at once."""
        summary = self._cluster.index.summaries.get(self._id(key))
        is_edited = state.reconciled not in ("", state.cached)
        if self._poll_budget is None or summary is None or state.has_poll_turn or is_edited:
            return 0
        state.has_poll_turn = True
        return self._poll_budget.reserve((summary.realm, summary.poll_group.region), self._loop.time())

    def _is_left_to_the_feed(self, key: Key, state: ObjectState) -> bool:
        """The timer still fires at every poll, so that polling is back as soon as the feed fails."""
        object_id, was_covered, options = self._id(key), state.is_covered, self._options
        state.is_covered = state.ready and state.synced and self._watchlist.covers(object_id)
        if not (was_covered and state.is_covered) or state.schedule is None or state.polled_at is None:
            return False
        moments = state.polled_at, self._loop.time()
        last, this = (slow_round(at, options.poll, options.poll_with_feed, state.schedule) for at in moments)
        # The last poll may have taken its item from a batch that was read before a change that came just ahead of it.
        is_mentioned = self._watchlist.was_mentioned(object_id, since=state.polled_at - options.poll)
        return last == this and not (state.has_poll_turn or is_mentioned)

    async def _is_unchanged(self, key: Key, state: ObjectState) -> bool:
        """Has neither the object nor what AWS shows of it changed since the last idle poll?"""
        last, began = state.last_poll, self._loop.time()
        if last is None or state.is_full_read_due(began) or self.cache.version(key) != last.version:
            return False
        if self._cluster.index.depends_on_others(self._id(key)):
            return False
        if not await self._reconciler.connector.is_unchanged(self._id(key), last.fingerprint):
            return False
        state.settled_at, state.polled_at = self._loop.time(), began
        if state.is_changed or self.cache.version(key) != last.version:
            return False
        state.changed_by = ""
        return True

    def _requeue(self, result: Result, managed: Managed, state: ObjectState) -> Requeue | None:
        if result.next is Next.POLL:
            return self._next_poll(result, managed, state)
        if result.next in (Next.NOW, Next.ON_EDIT):
            return Requeue(0) if result.next is Next.NOW else None
        poll, state.retries = self._options.poll, state.retries + 1
        return Requeue(min(result.due_in, poll) if result.due_in else back_off(result.next, state.retries - 1, poll))

    def _next_poll(self, result: Result, managed: Managed, state: ObjectState) -> Requeue:
        state.retries = 0
        self._cluster.waits.drop(managed.id, keep_lasting=True)
        interval, schedule = _own_interval(managed), tuple[Hashable, ...]()
        if self._reconciler.connector.polls_in_batches and not interval:
            schedule = self._type.name, managed.config, managed.record.at.get("region")
        else:
            schedule = self._type.name, hash(managed.id) % _SCHEDULES_PER_KIND
        state.schedule = None if interval else schedule
        if result.fingerprint and not self._cluster.waits.has(managed.id):
            state.last_poll = LastPoll(int(managed.obj["metadata"]["resourceVersion"]), result.fingerprint)
        delay = until_next_poll(self._loop.time(), interval or self._options.poll, schedule)
        if result.due_in is not None and result.due_in < delay:
            return Requeue(max(result.due_in, _SHORTEST_POLL))
        return Requeue(delay, Priority.POLL)

    def _age(self, obj: Json) -> float:
        return self._clock() - seconds_of(obj["metadata"].get("creationTimestamp"))


def _own_interval(managed: Managed) -> float | None:
    with contextlib.suppress(KeyError, ValueError):
        return max(parse_duration(managed.annotations[names.POLL_INTERVAL]), _SHORTEST_POLL)
    return None


def _first_priority(obj: Json) -> Priority:
    """At start-up, edits that were made while the provider was down go first, and what was settled is only polled."""
    synced = condition_of(obj, SYNCED)
    if synced and synced.get("observedGeneration") != obj["metadata"].get("generation"):
        return Priority.EDIT
    return Priority.POLL if synced.get("status") == "True" else Priority.WORK
