"""Queues and limits, on a clock that jumps to the next timer."""

import asyncio
from types import SimpleNamespace

import pytest

from provider_aws.aws.sdk.budget import Budget
from provider_aws.runtime.events import SENDERS, Events
from provider_aws.runtime.limiter import Priority, Slots, TokenBucket, current_priority, urgently
from provider_aws.runtime.queue import Pacer, Requeue, WorkQueue
from tests.harness.virtual_time import now, virtually


def recording(seconds=1, again=None, **options):
    runs = []

    async def handle(key, priority):
        runs.append((key, now()))
        await asyncio.sleep(seconds)
        return again

    return WorkQueue("test", handle, Pacer(), **options), runs


@virtually
async def test_a_key_never_runs_twice_at_once_and_is_queued_once():
    queue, runs = recording(workers_per_lane=4)
    for _ in range(3):
        queue.add("a")
        await asyncio.sleep(0.1)
    await asyncio.sleep(10)
    assert runs == [("a", 0), ("a", 1)]


@virtually
async def test_the_earliest_time_wins():
    queue, runs = recording()
    for after in (5, 2, 8):
        queue.add("a", after=after)
    await asyncio.sleep(20)
    assert runs == [("a", 2)]


@virtually
async def test_an_edit_overtakes_the_backlog():
    queue, runs = recording()
    for key in "abcdef":
        queue.add(key, Priority.POLL)
    await asyncio.sleep(0.5)
    queue.add("f", Priority.EDIT)
    await asyncio.sleep(20)
    assert runs[:2] == [("a", 0), ("f", 0.5)]
    assert len(runs) == 6


@virtually
async def test_a_backlog_starts_one_pass_in_each_turn_of_the_loop_and_an_edit_waits_for_none():
    queue, runs = recording(lane_of=lambda key: key, workers_per_lane=16)
    for key in range(100):
        queue.add(key, Priority.POLL)
    queue.add(99, Priority.EDIT)
    for _ in range(10):
        await asyncio.sleep(0)
    assert [key for key, _ in runs] == [99, *range(9)]
    await asyncio.sleep(20)
    assert sorted(runs) == [(key, 0) for key in range(100)]


@virtually
async def test_a_wake_up_does_not_wait_for_the_other_lanes_polls():
    queue, runs = recording(lane_of=lambda key: key // 16, workers_per_lane=16)
    for key in range(160):
        queue.add(key, Priority.POLL)
    queue.add(159, Priority.WORK)
    await asyncio.sleep(20)
    assert [key for key, _ in runs[:3]] == [0, 159, 1]
    assert sorted(runs) == [(key, 0) for key in range(160)]


@virtually
async def test_a_crowd_of_polls_is_thinned_and_every_lane_goes_on():
    queue, runs = recording(lane_of=lambda key: key // 16, workers_per_lane=16)
    for key in range(3200):
        queue.add(key, Priority.POLL)
    await asyncio.sleep(0.5)
    queue.add(3199, Priority.WORK)
    await asyncio.sleep(20)
    at_once = [key for key, at in runs if at == 0]
    assert (len(at_once) < 900, len({key // 16 for key in at_once})) == (True, 200)
    assert (3199, 0.5) in runs
    assert len(runs) == 3200


@virtually
async def test_polls_go_on_after_a_crowd_though_their_lane_has_slow_reconciles():
    async def handle(key, priority):
        began[key] = now()
        await asyncio.sleep(600 if key in ("slow", "slower") else 1.5)

    began = {}
    queue = WorkQueue("test", handle, Pacer(), lambda key: isinstance(key, str) or str(key), workers_per_lane=16)
    for key in (*range(600), "slow", "slower"):
        queue.add(key)
    await asyncio.sleep(0.25)
    queue.add("poll", Priority.POLL)
    await asyncio.sleep(5)
    await queue.stop()
    assert began["poll"] == 2.25


@virtually
async def test_a_slow_lane_holds_up_no_other():
    queue, runs = recording(lane_of=lambda key: key[0])
    for key in ("a1", "a2", "a3", "b1"):
        queue.add(key)
    await asyncio.sleep(20)
    assert ("b1", 0) in runs


@virtually
async def test_a_pass_comes_again_when_it_asks_to():
    queue, runs = recording(again=Requeue(10))
    queue.add("a")
    await asyncio.sleep(25)
    await queue.stop()
    assert [at for _, at in runs] == [0, 11, 22]


@virtually
async def test_the_bucket_keeps_its_rate_and_serves_edits_first():
    bucket, served = TokenBucket(rate=10, burst=1), []

    async def take(priority):
        current_priority.set(priority)
        await bucket.take()
        served.append(priority)

    await asyncio.gather(*map(take, [Priority.POLL] * 100 + [Priority.EDIT]))
    assert served.index(Priority.EDIT) == 1
    assert now() == pytest.approx(10, abs=0.2)


async def hold(slots):
    async with slots:
        await asyncio.sleep(1)
    return now()


@virtually
async def test_what_is_urgent_gets_the_next_free_slot():
    slots = Slots(2)
    backlog = asyncio.gather(*(hold(slots) for _ in range(9)))
    await asyncio.sleep(0.5)
    with urgently():
        assert await hold(slots) == 2
    assert current_priority.get() is Priority.WORK
    assert await backlog == [1, 1, 2, 3, 3, 4, 4, 5, 5]


@virtually
async def test_a_cancelled_waiter_loses_no_slot():
    slots = Slots(1)
    async with slots:
        waiting, served, last = (asyncio.create_task(hold(slots)) for _ in range(3))
        await asyncio.sleep(1)
        waiting.cancel()
    served.cancel()
    assert await asyncio.wait_for(last, 10) == 2
    assert await asyncio.gather(hold(slots), hold(slots)) == [3, 4]


@virtually
async def test_events_keep_up_with_a_backlog_of_passes():
    slots, sent = Slots(16), []

    async def create(_, event):
        await hold(slots)
        sent.append(event["involvedObject"]["name"])

    async def reconcile(name):
        await hold(slots)
        events.emit({"apiVersion": "v1", "kind": "Thing", "metadata": {"name": name}}, "test", "Created", "")

    events, names = Events(SimpleNamespace(create=create)), [str(number) for number in range(5000)]
    senders = [asyncio.create_task(events.run()) for _ in range(SENDERS)]
    await asyncio.gather(*map(reconcile, names))
    await events.flush(10)
    assert not any(sender.done() for sender in senders)
    assert sorted(sent) == sorted(names)


@virtually
async def test_the_budget_finds_the_rate_that_aws_allows():
    budget, tokens, counted_at, outcomes = Budget(), 100, 0, []
    while now() < 120:
        await budget.take()
        await asyncio.sleep(0.005)
        tokens, counted_at = min(100, tokens + 20 * (now() - counted_at)), now()
        outcomes.append(tokens >= 1)
        tokens -= outcomes[-1]
        (budget.succeeded if outcomes[-1] else budget.throttled)()
    assert sum(outcomes) > 0.9 * 20 * 120
    assert sum(outcomes[-1000:]) > 900
