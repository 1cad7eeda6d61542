"""Ownership, deletion order, recovery and back-off, each over as much time as it needs."""

from asyncio import Event, get_running_loop, sleep
from itertools import pairwise

import pytest

from provider_aws.managed.model import names
from provider_aws.managed.model.errors import Failure
from provider_aws.runtime.documents import clone
from tests.harness.virtual_time import now, virtually
from tests.reconciler.fake_cloud import Rejected, Thing
from tests.reconciler.simulation import HOUR, MINUTE, Simulation, key


def gaps(times):
    return [round(later - earlier) for earlier, later in pairwise(times)]


def fail(sim, call, moment, error):
    def fault(*which):
        if which == (call, moment):
            raise error

    sim.cloud.fault = fault


def mend(sim):
    sim.cloud.fault = lambda *_: None


async def with_a_settled_object(**options):
    sim = Simulation(**options)
    sim.apply("a")
    await sleep(5)
    assert sim.is_settled("a")
    return sim


@virtually
async def test_a_settled_object_is_read_once_in_each_poll_and_writes_nothing():
    sim = await with_a_settled_object()
    writes, start = sim.api.writes, now()
    await sleep(HOUR)
    assert set(gaps([at for at in sim.cloud.times("observe") if at > start])) == {MINUTE}
    assert (sim.api.writes, sim.cloud.writes()) == (writes, [("create", "a")])


@virtually
async def test_a_paused_object_is_left_alone():
    sim = await with_a_settled_object()
    sim.annotate("a", names.PAUSED, "true")
    sim.delete("a")
    calls = len(sim.cloud.calls)
    await sleep(HOUR)
    assert (len(sim.cloud.calls), sim.says("a", "Synced")) == (calls, "ReconcilePaused: ")


@virtually
async def test_a_dry_run_says_what_it_would_do_and_does_nothing():
    sim = Simulation(dry_run=True)
    sim.cloud.things["theirs"] = Thing(size=5)
    sim.apply("new")
    sim.apply("old", external_name="theirs")
    await sleep(HOUR)
    assert sim.says("new", "UpToDate") == "DryRun: dry run: the AWS resource would be created"
    assert sim.says("old", "UpToDate") == "DryRun: dry run: size: would be updated"
    assert sim.cloud.writes() == []


@virtually
async def test_the_first_object_owns_a_resource_and_the_second_takes_over_when_it_is_orphaned():
    sim = Simulation(poll=HOUR)
    sim.cloud.things["shared"] = Thing(size=0)
    sim.apply("z", {"size": 1}, "shared", deletionPolicy="Orphan")
    await sleep(5)
    sim.apply("a", {"size": 2}, "shared")
    await sleep(MINUTE)
    await sim.restart()
    await sleep(10 * MINUTE)
    assert "already managed by test/Thing z" in sim.says("a", "Synced")
    assert sim.cloud.writes() == [("update", "z")]
    sim.delete("z")
    await sleep(1)
    assert (sim.is_settled("a"), sim.cloud.things["shared"].size) == (True, 2)


@virtually
async def test_of_two_objects_that_come_together_one_writes_and_the_other_never_deletes():
    sim = Simulation()
    sim.cloud.things["shared"] = Thing(size=0)
    sim.apply("a", {"size": 1}, "shared")
    sim.apply("b", {"size": 2}, "shared")
    await sleep(HOUR)
    sim.delete("b")
    await sleep(HOUR)
    assert (sim.get("b"), sim.cloud.writes()) == (None, [("update", "a")])


@virtually
async def test_a_stack_is_created_and_deleted_in_the_order_of_its_references():
    sim = Simulation(poll=HOUR)
    sim.apply("leaf", {"parentIdRef": {"name": "middle"}})
    sim.apply("middle", {"parentIdRef": {"name": "root"}})
    await sleep(10 * MINUTE)
    sim.apply("root")
    await sleep(1)
    sim.delete("root")
    await sleep(0.5)
    sim.delete("middle", "leaf")
    await sleep(5)
    assert [name for _, name in sim.cloud.writes()] == ["root", "middle", "leaf", "leaf", "middle", "root"]


@virtually
async def test_a_blocked_deletion_names_its_blocker_and_a_cycle_blocks_nothing():
    sim = await with_a_settled_object()
    sim.apply("b", {"parentIdRef": {"name": "a"}})
    await sleep(1)
    fail(sim, "delete", "before", Rejected("not now"))
    sim.delete("a", "b")
    await sleep(MINUTE)
    assert sim.says("a", "Ready") == "Deleting: waiting for the deletion of test/Thing b"
    mend(sim)
    await sleep(2 * MINUTE)
    sim.apply("x")
    sim.apply("y", {"parentIdRef": {"name": "x"}})
    await sleep(1)
    sim.edit("x", parentIdRef={"name": "y"})
    await sleep(1)
    sim.delete("x", "y")
    await sleep(5)
    assert (sim.api.objects, sim.cloud.things) == ({}, {})


@virtually
async def test_a_lost_reply_that_nothing_can_identify_stops_for_a_person():
    sim = Simulation()
    sim.cloud.can_search = False
    fail(sim, "create", "after", Failure("lost"))
    sim.apply("a")
    await sleep(HOUR)
    assert "cannot determine creation result" in sim.says("a", "Synced")
    assert len(sim.cloud.times("create")) == 1


@virtually
async def test_a_repeat_that_is_rejected_for_good_does_not_keep_the_create_open():
    sim = Simulation()
    sim.cloud.honours_token = True
    fail(sim, "create", "before", Failure("lost"))
    sim.apply("a")
    await sleep(0.5)
    fail(sim, "create", "before", Rejected("another request had this token"))
    await sleep(10 * MINUTE)
    mend(sim)
    sim.delete("a")
    await sleep(1)
    assert (sim.get("a"), sim.cloud.things) == (None, {})


@virtually
async def test_a_repeat_whose_result_is_lost_too_is_searched_for_as_long_as_a_first_attempt():
    sim = Simulation()
    sim.cloud.refuses_twins, sim.cloud.read_lag = True, 25
    fail(sim, "create", "before", Failure("lost"))
    sim.apply("a")
    await sleep(10)
    fail(sim, "create", "after", Failure("lost"))
    await sleep(5 * MINUTE)
    assert (sim.is_settled("a"), list(sim.cloud.things)) == (True, [sim.external_name("a")])


@virtually
async def test_repeats_that_are_refused_as_twins_do_not_keep_the_create_open():
    sim = Simulation()
    sim.cloud.refuses_twins = True
    fail(sim, "create", "before", Failure("lost"))
    sim.apply("a")
    await sleep(0.5)
    fail(sim, "create", "before", Rejected("somebody else has that name"))
    await sleep(10)
    assert "looking for what it made; a repeat was refused: somebody else" in sim.says("a", "Synced")
    await sleep(2 * MINUTE)
    assert sim.says("a", "Synced").endswith("create failed: somebody else has that name")


@pytest.mark.parametrize("safeguard", ["refuses_twins", "honours_token"])
@virtually
async def test_a_repeat_puts_back_a_finalizer_that_was_removed(safeguard):
    sim = Simulation()
    vars(sim.cloud).update({safeguard: True, "read_lag": 10})
    fail(sim, "create", "before", Failure("lost"))
    sim.apply("a")
    await sleep(0.5)
    mend(sim)
    sim.api.edit(key("a"), {"metadata": {"finalizers": []}})
    await sleep(3)
    assert sim.cloud.things
    sim.delete("a")
    await sleep(5 * MINUTE)
    assert (sim.get("a"), sim.cloud.things) == (None, {})


@pytest.mark.parametrize("safeguard", ["refuses_twins", "honours_token"])
@virtually
async def test_a_lost_database_is_not_made_by_a_repeat_once_the_request_is_withdrawn(safeguard):
    sim = await with_a_settled_object(holds_data=True)
    setattr(sim.cloud, safeguard, True)
    sim.cloud.things.clear()
    await sleep(5 * MINUTE)
    fail(sim, "create", "before", Failure("lost"))
    sim.annotate("a", names.RECREATE, "true")
    await sleep(0.5)
    mend(sim)
    sim.annotate("a", names.RECREATE, None)
    await sleep(10 * MINUTE)
    assert (names.RECREATE in sim.says("a", "Ready"), sim.cloud.things) == (True, {})


@virtually
async def test_an_object_that_is_deleted_before_reads_show_its_resource_waits_for_it():
    sim = Simulation()
    sim.cloud.read_lag = 20
    sim.apply("a")
    await sleep(1)
    sim.delete("a")
    await sleep(5 * MINUTE)
    assert (sim.get("a"), sim.cloud.things) == (None, {})


@virtually
async def test_a_clean_stop_lets_a_create_store_its_result():
    sim = Simulation()
    sim.cloud.can_search = False
    sim.apply("a")
    creating = Event()
    sim.api.fault = lambda _: creating.set()
    await creating.wait()
    await sim.restart(cleanly=True)
    await sleep(5)
    assert (sim.is_settled("a"), len(sim.cloud.things)) == (True, 1)


@virtually
async def test_a_rejected_create_backs_off_to_the_poll_interval_and_an_edit_is_tried_at_once():
    sim = Simulation(poll=10 * MINUTE)
    fail(sim, "create", "before", Rejected("invalid"))
    sim.apply("a")
    await sleep(HOUR)
    assert gaps(sim.cloud.times("create"))[:12] == [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]
    mend(sim)
    sim.edit("a", size=2)
    await sleep(1)
    assert sim.is_settled("a")


@virtually
async def test_any_other_failure_is_tried_again_within_a_minute():
    sim = await with_a_settled_object(poll=HOUR)
    fail(sim, "update", "before", Failure("broken"))
    sim.edit("a", size=2)
    await sleep(5 * MINUTE)
    assert gaps(sim.cloud.times("update")) == [1, 2, 4, 8, 16, 32, 60, 60, 60]
    assert (sim.says("a", "Ready"), sim.says("a", "Synced")) == (True, "ReconcileError: update failed: broken")


@pytest.mark.parametrize("cloud", [{"death": "no capacity"}, {"write_time": 1, "write_failure": "no capacity"}])
@virtually
async def test_a_resource_that_fails_at_birth_is_made_four_times_and_again_on_an_edit(cloud):
    sim = Simulation()
    vars(sim.cloud).update(cloud)
    sim.apply("a")
    await sleep(5 * HOUR)
    assert gaps(sim.cloud.times("create")) == pytest.approx([30, 120, 480], abs=5)
    assert sim.says("a", "Ready") == "Unavailable: no capacity"
    assert "no capacity; it is not made again by itself" in sim.says("a", "Synced")
    sim.cloud.death = sim.cloud.write_failure = None
    sim.edit("a", size=2)
    await sleep(10)
    assert sim.is_settled("a")


@virtually
async def test_a_resource_that_goes_missing_is_not_ready_at_once_and_is_made_again_only_after_the_lag():
    sim = await with_a_settled_object(poll=5)
    sim.cloud.things.clear()
    await sleep(6)
    assert sim.says("a", "Ready") == "Unavailable: AWS does not show the resource"
    await sleep(MINUTE)
    assert sim.is_settled("a")
    assert gaps(sim.cloud.times("create"))[0] >= sim.cloud.lag


@virtually
async def test_a_value_that_aws_respells_is_written_ever_more_rarely_and_a_new_one_at_once():
    sim = await with_a_settled_object()
    sim.cloud.stored_size = lambda size: size * 10
    sim.edit("a", size=2)
    await sleep(5 * MINUTE)
    await sim.restart()
    await sleep(8 * HOUR)
    assert [gap // MINUTE for gap in gaps(sim.cloud.times("update"))] == pytest.approx([15, 30, 60, 120, 240], abs=1)
    assert (sim.says("a", "Ready"), sim.says("a", "Synced")) == (True, True)
    assert sim.says("a", "UpToDate").endswith("size: AWS accepted it and differs (the spec has 2, and AWS has 20)")
    [thing] = sim.cloud.things.values()
    thing.size = 7
    await sleep(MINUTE + 1)
    assert (thing.size, len(sim.cloud.times("update"))) == (20, 7)


@virtually
async def test_a_value_that_aws_shows_while_it_is_busy_and_then_takes_back_is_written_twice():
    sim = await with_a_settled_object()
    [thing] = sim.cloud.things.values()

    def take_back(call, moment):
        if (call, moment) == ("update", "after"):
            thing.busy_until = now() + 20
            get_running_loop().call_later(19, setattr, thing, "size", 1)

    sim.cloud.fault = take_back
    sim.edit("a", size=2)
    await sleep(14 * MINUTE)
    assert len(sim.cloud.times("update")) == 2
    assert sim.says("a", "UpToDate").startswith("AwsDiffers")


@virtually
async def test_an_update_that_fails_later_is_reported_and_not_repeated_until_an_edit():
    sim = await with_a_settled_object()
    sim.cloud.write_time, sim.cloud.write_failure = 10 * MINUTE, "pods would not leave"
    sim.edit("a", size=2)
    await sleep(MINUTE)
    await sim.restart()
    await sleep(5 * HOUR)
    assert "spec.forProvider.size could not be applied: pods would not leave" in sim.says("a", "Synced")
    assert (sim.says("a", "Ready"), len(sim.cloud.times("update"))) == (True, 1)
    sim.cloud.write_failure = None
    sim.annotate("a", names.RECONCILE_REQUESTED, "1")
    await sleep(11 * MINUTE)
    assert sim.is_settled("a")


@virtually
async def test_a_delete_that_ends_later_is_sent_once_and_its_failure_is_shown():
    sim = await with_a_settled_object()
    sim.cloud.write_time, sim.cloud.write_failure = 10 * MINUTE, "it is in use"
    sim.delete("a")
    while "it is in use" not in str(sim.says("a", "Synced")):
        await sleep(0.1)
        assert len(sim.cloud.times("delete")) == 1
    sim.cloud.write_failure = None
    await sleep(12 * MINUTE)
    assert (sim.get("a"), sim.cloud.things, len(sim.cloud.times("delete"))) == (None, {}, 2)


@pytest.mark.parametrize("is_deleted", [True, False])
@virtually
async def test_a_policy_that_changes_during_the_read_is_obeyed(is_deleted):
    sim = await with_a_settled_object()

    def forbid(*_):
        mend(sim)
        sim.change("a", managementPolicies=["Observe"])
        sim.api.cache.put(clone(sim.get("a")))

    sim.cloud.fault = forbid
    sim.delete("a") if is_deleted else sim.edit("a", size=2)
    await sleep(HOUR)
    assert sim.cloud.writes() == [("create", "a")]


@virtually
async def test_a_dry_run_does_not_call_a_missing_resource_ready():
    sim = await with_a_settled_object()
    sim.cloud.things.clear()
    await sim.restart(dry_run=True)
    await sleep(HOUR)
    assert sim.says("a", "Ready").startswith("Unavailable")
