"""Fails each request of an object's whole life in turn, in each way. One resource is made, and none is left."""

import itertools
from asyncio import sleep

import pytest

from provider_aws.managed.model.errors import Failure
from provider_aws.runtime.kube import KubeError
from tests.harness.virtual_time import virtually
from tests.reconciler.fake_cloud import Thing
from tests.reconciler.simulation import MINUTE, Simulation

CLOUDS = {
    "searched": {"read_lag": 10},
    "repeated": {"read_lag": 10, "honours_token": True},
    "repeated and not searched": {"can_search": False, "honours_token": True},
    "unique": {"read_lag": 10, "refuses_twins": True},
    "asynchronous": {"write_time": 5},
}
FAULTS = [("error", "before"), ("error", "after"), ("kill", "before"), ("kill", "after"), ("edit", "before")]


def fail_request(sim, number, how, when):
    """Returns a list that is empty until the fault has struck."""
    requests, struck = itertools.count(), []

    def fault(moment, error):
        if moment == when and next(requests) == number:
            struck.append(True)
            if how == "kill":
                sim.kill()
            if how == "error":
                raise error
            if sim.get("a"):
                sim.annotate("a", "edited", "meanwhile")

    sim.api.fault = lambda moment: fault(moment, KubeError(500, "injected"))
    sim.cloud.fault = lambda call, moment: fault(moment, Failure("injected"))
    return struck


@pytest.mark.parametrize("cloud", CLOUDS)
@pytest.mark.parametrize(("how", "when"), FAULTS)
@virtually
async def test_no_fault_makes_a_twin_or_leaves_a_leak(cloud, how, when):
    for number in itertools.count():
        sim = Simulation(poll=10 * MINUTE)
        vars(sim.cloud).update(CLOUDS[cloud])
        struck = fail_request(sim, number, how, when)
        sim.apply("a")
        await sleep(3 * MINUTE)
        assert (sim.is_settled("a"), list(sim.cloud.things)) == (True, [sim.external_name("a")]), number
        sim.edit("a", size=2)
        await sleep(3 * MINUTE)
        assert (sim.is_settled("a"), [it.size for it in sim.cloud.things.values()]) == (True, [2]), number
        sim.delete("a")
        await sleep(3 * MINUTE)
        assert (sim.get("a"), sim.cloud.things) == (None, {}), number
        await sim.manager.stop(drain=False)
        if not struck:
            break
    assert number > 10


@pytest.mark.parametrize(
    ("policies", "allowed"),
    [
        (["Observe"], set()),
        (["Observe", "LateInitialize"], set()),
        (["Observe", "Create"], {"create"}),
        (["Observe", "Update"], {"update"}),
        (["Observe", "Delete"], {"delete"}),
        (["Observe", "Create", "Update"], {"create", "update"}),
    ],
)
@pytest.mark.parametrize(("how", "when"), FAULTS)
@virtually
async def test_no_fault_leads_to_a_write_that_the_policies_forbid(policies, allowed, how, when):
    for number in range(14):
        sim = Simulation(poll=10 * MINUTE)
        sim.cloud.things["theirs"] = Thing(size=5)
        fail_request(sim, number, how, when)
        sim.apply("a", external_name="theirs", managementPolicies=policies)
        sim.apply("b", managementPolicies=policies)
        await sleep(3 * MINUTE)
        sim.delete("a", "b")
        await sleep(3 * MINUTE)
        assert {call for call, _ in sim.cloud.writes()} == allowed, number
        await sim.manager.stop(drain=False)
