"""What people do by accident loses nothing."""

from asyncio import sleep

import pytest

from provider_aws.aws.declare import AwsError, uses
from provider_aws.aws.engine.external import AwsExternal
from provider_aws.managed.model import names
from provider_aws.managed.model.errors import Failure
from provider_aws.runtime.documents import timestamp
from tests.harness.virtual_time import virtually
from tests.reconciler.declared import GENERATED, OUT, TO_OUT, Declared
from tests.reconciler.fake_cloud import Thing
from tests.reconciler.simulation import HOUR, MINUTE, Simulation, clock, key
from tests.reconciler.test_scenarios import fail, mend, with_a_settled_object

CREATED = [("create", "a")]


async def vanish(sim):
    await sleep(MINUTE)
    lost = dict(sim.cloud.things)
    sim.cloud.things.clear()
    await sleep(HOUR)
    return lost


@virtually
async def test_lost_data_is_waited_for():
    sim = await with_a_settled_object(holds_data=True)
    lost = await vanish(sim)
    assert names.RECREATE in sim.says("a", "Ready")
    sim.cloud.things |= lost
    await sleep(2 * MINUTE)
    assert (sim.is_settled("a"), sim.cloud.writes()) == (True, CREATED)


@virtually
async def test_a_resource_without_data_comes_back():
    sim = await with_a_settled_object()
    await vanish(sim)
    assert (sim.is_settled("a"), sim.cloud.writes()) == (True, 2 * CREATED)


@virtually
async def test_the_annotation_allows_one_recreation_until_it_is_set_anew():
    sim = await with_a_settled_object(holds_data=True)
    sim.annotate("a", names.RECREATE, "true")
    await vanish(sim)
    assert sim.is_settled("a")
    await vanish(sim)
    assert ("set it again" in sim.says("a", "Ready"), sim.cloud.writes()) == (True, 2 * CREATED)
    for value in (None, "true"):
        sim.annotate("a", names.RECREATE, value)
        await sleep(5)
    assert (sim.is_settled("a"), sim.cloud.writes()) == (True, 3 * CREATED)


@virtually
async def test_data_that_the_go_provider_made_is_not_made_again_either():
    sim = Simulation(holds_data=True)
    annotations = {names.EXTERNAL_NAME: "gone", names.CREATE_SUCCEEDED: "2020-01-01T00:00:00Z"}
    sim.apply("a", metadata={"annotations": annotations, "finalizers": [names.FINALIZER]})
    await sleep(HOUR)
    assert (names.RECREATE in sim.says("a", "Ready"), sim.cloud.writes()) == (True, [])


@virtually
async def test_lost_data_is_not_made_again_in_another_region():
    sim = Declared(holds_data=True)
    sim.apply("a")
    await sleep(MINUTE)
    sim.boxes.clear()
    sim.edit("a", region="eu-west-1")
    await sleep(HOUR)
    assert sim.calls() == ["create_queue"]


@virtually
async def test_a_data_resource_that_never_worked_is_made_again():
    sim = Simulation(holds_data=True)
    sim.cloud.death = "no capacity"
    sim.apply("a")
    await sleep(5)
    sim.cloud.death = None
    await sleep(5 * MINUTE)
    assert sim.is_settled("a")


@pytest.mark.parametrize(
    ("value", "options", "way_out"),
    [("true", {}, None), ("True", {}, "false"), (None, {"protected": {"test/Thing"}}, "false")],
)
@virtually
async def test_a_protected_resource_stays_until_it_is_let_go(value, options, way_out):
    sim = await with_a_settled_object(**options)
    sim.annotate("a", names.PROTECT, value)
    sim.delete("a")
    await sleep(HOUR)
    assert (names.PROTECT in sim.says("a", "Ready"), sim.cloud.writes()) == (True, CREATED)
    sim.annotate("a", names.PROTECT, way_out)
    await sleep(5)
    assert (sim.get("a"), sim.cloud.things) == (None, {})


@pytest.mark.parametrize("has_gone", [True, False])
@virtually
async def test_protection_keeps_no_object_that_orphans_or_whose_resource_has_gone(has_gone):
    sim = await with_a_settled_object(protected={"test/Thing"})
    await sleep(MINUTE)
    sim.cloud.things.clear() if has_gone else sim.change("a", deletionPolicy="Orphan")
    sim.delete("a")
    await sleep(5)
    assert (sim.get("a"), sim.cloud.writes()) == (None, CREATED)


@pytest.mark.parametrize("delay", [-60, -0.001, 0, 4])
@virtually
async def test_a_renamed_object_keeps_the_resource_its_password_and_its_secret(delay):
    sim = Declared({"passwords": GENERATED}, holds_data=True)
    sim.apply("old", **TO_OUT)
    await sleep(MINUTE)
    steps = [lambda: sim.delete("old"), lambda: sim.apply("new", external_name="old", **TO_OUT)]
    for step in steps if delay >= 0 else steps[::-1]:
        step()
        await sleep(abs(delay))
    await sleep(MINUTE)
    assert (sim.get("old"), sim.is_settled("new"), sim.calls()) == (None, True, ["create_queue"])
    assert [each["name"] for each in sim.secrets[OUT].metadata["ownerReferences"]] == ["new"]
    assert sim.vaults() == [{"password.applied": sim.boxes["old"]["password"]}]
    sim.delete("new")
    await sleep(MINUTE)
    assert (sim.boxes, sim.vaults()) == ({}, [])


@virtually
async def test_an_offer_that_comes_during_the_heirs_reconcile_brings_the_secret_too(monkeypatch):
    sim, carry_secrets = Declared({"passwords": GENERATED}, holds_data=True), AwsExternal.carry_secrets
    sim.apply("old", **TO_OUT)
    await sleep(MINUTE)
    sim.apply("new", external_name="old", **TO_OUT)
    await sleep(MINUTE)

    async def while_the_owner_is_deleted(external, earlier):
        monkeypatch.undo()
        sim.delete("old")
        await sleep(1)
        await carry_secrets(external, earlier)

    monkeypatch.setattr(AwsExternal, "carry_secrets", while_the_owner_is_deleted)
    await sleep(5 * MINUTE)
    assert (sim.get("old"), sim.is_settled("new"), sim.calls()) == (None, True, ["create_queue"])


@pytest.mark.parametrize("delay", [0, 0.01, 0.03, 0.06, 0.1, 0.2])
@virtually
async def test_an_owner_and_its_heir_that_are_both_deleted_leave_nothing(delay):
    sim = await with_a_settled_object()
    sim.apply("b", external_name=sim.external_name("a"))
    await sleep(MINUTE)
    sim.delete("a")
    await sleep(delay)
    sim.delete("b")
    await sleep(MINUTE)
    assert (sim.api.objects, sim.cloud.things) == ({}, {})


@pytest.mark.parametrize("holds_data", [True, False])
@virtually
async def test_a_namesake_that_cannot_be_reconciled_yet_saves_data(holds_data):
    sim = await with_a_settled_object(holds_data=holds_data)
    sim.apply("b", {"parentIdRef": {"name": "missing"}}, external_name=sim.external_name("a"))
    sim.delete("a")
    await sleep(HOUR)
    assert (bool(sim.cloud.things), bool(sim.get("a"))) == (holds_data, holds_data)


@pytest.mark.parametrize("by_id", [True, False])
@virtually
async def test_a_resource_in_use_outlives_its_user(by_id):
    sim, unique = Simulation(outlives_users=True), "1234abcd-12ab-34cd-56ef-1234567890ab"
    sim.cloud.things[unique] = Thing(1)
    sim.apply("key", external_name=unique)
    sim.apply("user", {"parentId": f"arn:key/{unique}"} if by_id else {"parentIdRef": {"name": "key"}})
    await sleep(MINUTE)
    sim.delete("key")
    await sleep(HOUR)
    assert "in use by test/Thing user" in sim.says("key", "Ready")
    sim.delete("user")
    await sleep(10)
    assert sim.cloud.writes()[-2:] == [("delete", "user"), ("delete", "key")]


def strip(sim, lost):
    for annotation in lost or list(sim.get("a")["metadata"].get("annotations", ())):
        sim.annotate("a", annotation, None)


@pytest.mark.parametrize("lost", [[names.EXTERNAL_NAME], [names.RECORD], None])
@pytest.mark.parametrize("is_down", [True, False])
@virtually
async def test_lost_annotations_make_no_twin_and_no_leak(lost, is_down):
    sim = await with_a_settled_object()
    name = sim.external_name("a")
    await sleep(HOUR)
    strip(sim, lost)
    if is_down:
        await sim.restart()
    await sleep(HOUR)
    assert (sim.external_name("a"), sim.is_settled("a"), sim.cloud.writes()) == (name, True, CREATED)
    strip(sim, lost)
    sim.delete("a")
    await sleep(MINUTE)
    assert (sim.get("a"), sim.cloud.things) == (None, {})


@pytest.mark.parametrize("reply_is_lost", [True, False])
@pytest.mark.parametrize("delay", [0.01 * each for each in range(2, 20)])
@virtually
async def test_annotations_that_are_lost_during_the_create_make_no_twin(delay, reply_is_lost):
    sim = Simulation()
    sim.cloud.read_lag = 10
    if reply_is_lost:
        fail(sim, "create", "after", Failure("timed out"))
    sim.apply("a")
    await sleep(delay)
    strip(sim, None)
    await sleep(5)
    mend(sim)
    await sleep(HOUR)
    assert (sim.is_settled("a"), len(sim.cloud.things)) == (True, 1)


@virtually
async def test_an_object_with_no_trace_of_its_name_waits_for_a_person():
    sim = Simulation()
    sim.apply("a", metadata={"finalizers": [names.FINALIZER]})
    sim.api.edit(key("a"), {"status": {"atProvider": {"id": "thing-0"}}})
    await sleep(HOUR)
    assert (names.EXTERNAL_NAME in sim.says("a", "Synced"), sim.cloud.writes()) == (True, [])


@virtually
async def test_the_id_of_a_replaced_resource_that_is_put_back_makes_no_twin():
    sim = await with_a_settled_object()
    in_git = sim.external_name("a")
    await vanish(sim)
    for _ in range(3):
        sim.annotate("a", names.EXTERNAL_NAME, in_git)
        await sleep(5 * MINUTE)
    assert list(sim.cloud.things) == [sim.external_name("a")]


@pytest.mark.parametrize("annotations", [[names.CREATE_PENDING], [names.CREATE_PENDING, names.CREATE_SUCCEEDED]])
@virtually
async def test_a_time_in_the_future_blocks_nothing_for_long(annotations):
    sim = await with_a_settled_object()
    for annotation in annotations:
        sim.annotate("a", annotation, timestamp(clock() + 365 * 24 * HOUR))
    sim.cloud.things.clear()
    await sleep(5 * MINUTE)
    assert (sim.is_settled("a"), len(sim.cloud.things)) == (True, 1)


@pytest.mark.parametrize("outcomes", [[True], [False], [False, True]])
@virtually
async def test_a_create_that_made_nothing_leaves_no_secret(outcomes):
    refusals = iter(outcomes)

    @uses("create_queue")
    async def create(ctx):
        raise AwsError("CreateQueue", "Error", "", refused=next(refusals, outcomes[-1]))

    sim = Declared({"create": create, "passwords": GENERATED})
    sim.apply("a")
    await sleep(10 * MINUTE)
    sim.delete("a")
    await sleep(10 * MINUTE)
    assert (sim.get("a"), dict(sim.secrets)) == (None, {})


@pytest.mark.parametrize("restore_comes_first", [True, False])
@virtually
async def test_a_restore_under_another_name_is_waited_for_and_keeps_the_password(restore_comes_first):
    sim = Declared({"passwords": GENERATED}, holds_data=True)
    sim.apply("a")
    await sleep(5 * MINUTE)
    backup = sim.boxes.pop("a")
    await sleep(5 * MINUTE)
    for name in [] if restore_comes_first else ["typo", "restored"]:
        sim.annotate("a", names.EXTERNAL_NAME, name)
        await sleep(5 * MINUTE)
    sim.boxes["restored"] = backup
    sim.annotate("a", names.EXTERNAL_NAME, "restored")
    sim.change("a", **TO_OUT)
    await sleep(5 * MINUTE)
    assert (sim.is_settled("a"), sim.calls(), len(sim.vaults())) == (True, ["create_queue"], 1)
    assert sim.secrets.text(OUT) == {"password": backup["password"]}


@virtually
async def test_a_rename_after_a_recreation_keeps_the_new_resource_and_allows_no_other():
    sim = await with_a_settled_object(holds_data=True)
    in_git = {names.EXTERNAL_NAME: sim.external_name("a"), names.RECREATE: "true"}
    sim.annotate("a", names.RECREATE, "true")
    await vanish(sim)
    sim.delete("a")
    sim.apply("b", metadata={"annotations": in_git})
    await sleep(MINUTE)
    assert (sim.get("a"), sim.is_settled("b")) == (None, True)
    await vanish(sim)
    assert sim.cloud.writes() == 2 * CREATED


@virtually
async def test_an_observer_that_is_to_take_over_saves_data_while_it_cannot():
    sim = await with_a_settled_object(holds_data=True)
    sim.apply("b", external_name=sim.external_name("a"), managementPolicies=["Observe"])
    await sleep(MINUTE)
    sim.change("b", managementPolicies=["*"], forProvider={"parentIdRef": {"name": "missing"}})
    sim.delete("a")
    await sleep(HOUR)
    assert sim.cloud.writes() == CREATED


@virtually
async def test_an_heir_whose_name_follows_from_its_spec_saves_data_before_it_has_one():
    sim = await with_a_settled_object(holds_data=True)
    sim.apply("b", {"name": sim.external_name("a"), "parentIdRef": {"name": "missing"}})
    sim.delete("a")
    await sleep(HOUR)
    assert sim.cloud.writes() == CREATED


@pytest.mark.parametrize("delay", [0.005 * each for each in range(20)])
@virtually
async def test_annotations_that_are_lost_during_an_edit_of_a_reference_do_not_undo_it(delay):
    sim = Simulation()
    for name in ("old", "new"):
        sim.apply(name)
    sim.apply("a", {"parentIdRef": {"name": "old"}})
    await sleep(MINUTE)
    sim.edit("a", parentIdRef={"name": "new"})
    await sleep(delay)
    strip(sim, None)
    await sleep(MINUTE)
    assert sim.get("a")["spec"]["forProvider"]["parentId"] == sim.external_name("new")


@pytest.mark.parametrize("holds_data", [True, False])
@virtually
async def test_a_reference_follows_a_resource_that_was_made_again_unless_it_held_data(holds_data):
    sim = await with_a_settled_object(holds_data=holds_data)
    sim.annotate("a", names.RECREATE, "true")
    sim.apply("user", {"parentIdRef": {"name": "a"}})
    await sleep(MINUTE)
    del sim.cloud.things[lost := sim.external_name("a")]
    await sleep(HOUR)
    assert sim.external_name("a") != lost
    assert sim.get("user")["spec"]["forProvider"]["parentId"] == (lost if holds_data else sim.external_name("a"))
