"""The measurements. Each returns figures by name."""

import base64
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable

import psutil

from hack.bench.rig import ACCOUNTS, Rig, fleet, managed, subnet
from provider_aws.controllers.table import CLUSTER, cloud_control_rows
from provider_aws.crds.definitions import managed_crd
from provider_aws.managed.model.names import EXTERNAL_NAME
from provider_aws.manifests.writing import as_yaml
from provider_aws.runtime.documents import Json
from provider_aws.sandbox.processes import isolated_environment

Figures = dict[str, float]
NO_POLL = 10**7  # Seconds.

# Ten types that can be made with no properties.
_TYPES_IN_USE = """
    AWS::APS::Workspace, AWS::Cognito::UserPool, AWS::DSQL::Cluster, AWS::EC2::DHCPOptions, AWS::ECS::Cluster,
    AWS::ECS::TaskDefinition, AWS::KinesisFirehose::DeliveryStream, AWS::KinesisVideo::Stream,
    AWS::Scheduler::ScheduleGroup, AWS::SES::ConfigurationSet
"""


def create(rig: Rig, size: int) -> Figures:
    """No poll falls inside it, so that a longer creation is not charged for more of them."""
    rig.restart_provider(NO_POLL)
    start = rig.usage()
    rig.each(rig.admin.create, objects := fleet(size))
    rig.until(lambda: rig.metric("crossplane_managed_resource_ready") >= len(objects))
    creation = rig.usage().since(start)
    return {
        "Creation: time, s": creation.seconds,
        "Creation: CPU, s": creation.cpu,
        "Creation: AWS calls": creation.calls,
    }


def one_poll(rig: Rig, poll: float) -> Figures:
    after_creation = rig.memory()
    rig.restart_provider(poll)
    time.sleep(poll + 30)  # The first poll after a start compares everything, as no later one does.
    start = rig.usage()
    time.sleep(poll)
    polling = rig.usage().since(start)
    return {
        "One poll: CPU, s": polling.cpu,
        "One poll: AWS calls": polling.calls,
        "One poll: writes": polling.aws_writes + polling.kube_writes,
        "Memory, MiB": max(after_creation, rig.memory()),
    }


def plan(rig: Rig, size: int) -> Figures:
    """Of the fleet's manifests, over the cluster. The provider is stopped, so that every call is the plan's."""
    rig.stop_provider()
    whole, pruned = (rig.plane.kubeconfig.with_name(f"{name}.yaml") for name in ("fleet", "pruned"))
    whole.write_text(as_yaml(fleet(size)))
    pruned.write_text(as_yaml(fleet(size)[: -size // 100]))
    reads = rig.aws()["counts"]["reads"]
    seconds, peak = _timed_plan(rig, ["-f", str(whole)], exit_code=0)
    calls = rig.aws()["counts"]["reads"] - reads
    with_base, _ = _timed_plan(rig, ["-f", str(pruned), "--base", str(whole)], exit_code=2)
    return {
        "A plan: time, s": seconds,
        "A plan: AWS calls": calls,
        "A plan: memory, MiB": peak / 2**20,
        "A plan with --base: share of that time": with_base / seconds,
    }


def _timed_plan(rig: Rig, flags: list[str], exit_code: int) -> tuple[float, int]:
    """Its seconds, and its peak memory."""
    command, start, peak = [sys.executable, "-m", "provider_aws", "plan", *flags], time.monotonic(), 0
    environment = isolated_environment() | {"KUBECONFIG": str(rig.plane.kubeconfig)}
    with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    assert process.returncode == exit_code, "the plan is not as expected"
    return time.monotonic() - start, peak


def _flip(rig: Rig, obj: Json) -> Json:
    is_on = rig.admin.get(obj)["spec"]["forProvider"]["mapPublicIPOnLaunch"]
    return dict(rig.admin.patch(obj, {"spec": {"forProvider": {"mapPublicIPOnLaunch": not is_on}}}))


def _latencies(rig: Rig, numbers: Iterable[int], every: float) -> list[float]:
    """From each edit until AWS has it."""
    edited = {}
    for number in numbers:
        start = time.time()
        edited[_flip(rig, subnet(number))["metadata"]["annotations"][EXTERNAL_NAME]] = start
        time.sleep(every)

    def arrived() -> list[float] | None:
        edits = rig.aws()["edits"]
        waits = [edits.get(name, 0) - start for name, start in edited.items()]
        return waits if min(waits) > 0 else None

    rig.until(arrived, 0.5)
    return arrived() or []


def edits_and_throttling(rig: Rig, size: int) -> Figures:
    starved = [subnet(number) for number in range(0, size // 2, len(ACCOUNTS))]
    others = [number for number in range(min(size // 2, 300)) if number % len(ACCOUNTS)]
    calm = _latencies(rig, others, 0.1)
    rig.aws(f"starve={ACCOUNTS[0]}")
    rig.each(lambda obj: _flip(rig, obj), starved)
    beside = _latencies(rig, others, 0.1)
    rig.aws("starve=")
    rig.until(lambda: all(_is_current(rig.admin.get(obj)) for obj in starved))
    return {
        "An edit reaches AWS: slowest, s": max(calm),
        "An edit reaches AWS: median, s": statistics.median(calm),
        "The median beside a throttled account, % more": 100
        * (statistics.median(beside) / statistics.median(calm) - 1),
    }


def _is_current(obj: Json) -> bool:
    generation, conditions = obj["metadata"]["generation"], obj["status"]["conditions"]
    return all(
        each["status"] == "True" and each.get("observedGeneration", generation) == generation for each in conditions
    )


def passes(rig: Rig) -> float:
    return rig.metric("controller_runtime_reconcile_total", lambda labels: labels["controller"].startswith("managed/"))


def _restart(rig: Rig, size: int, poll: float) -> Figures:
    before = rig.usage()
    rig.restart_provider(poll)
    rig.until(lambda: passes(rig) >= size)
    after = rig.usage()
    return {
        "A restart: until all are checked, s": after.seconds - before.seconds,
        "A restart: writes": after.aws_writes - before.aws_writes + after.kube_writes,
    }


def restarts_and_secrets(rig: Rig, size: int, poll: float) -> Figures:
    rig.restart_provider(poll)
    rig.until(lambda: passes(rig), 0.05)
    backlog = _latencies(rig, range(size // 2 - 1, size // 2 - 21, -1), 0.2)
    rig.until(lambda: passes(rig) >= size)
    figures = _restart(rig, size, poll) | {"An edit during the start-up backlog: slowest, s": max(backlog)}
    without, data = rig.memory(), {"blob": base64.b64encode(bytes(50 * 1024)).decode()}
    secrets = (
        {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": f"s{n}"}, "data": data} for n in range(size // 2)
    )
    rig.each(rig.admin.create, secrets)
    running = rig.memory()
    _restart(rig, size, poll)
    return figures | {"Unrelated Secrets add, MiB": max(running, rig.memory()) - without}


def churn(rig: Rig, size: int, polls: int, poll: float) -> Figures:
    """Five subnets come and five go in every poll."""
    rig.restart_provider(poll)
    newcomers, readings = itertools.count(size), []
    leaving = list(range(5))
    for _ in range(polls):
        end = time.monotonic() + poll
        for number in leaving:
            rig.admin.delete(subnet(number))
        leaving = list(itertools.islice(newcomers, 5))
        for number in leaving:
            rig.admin.create(subnet(number))
        time.sleep(max(0, end - time.monotonic()))
        readings.append(rig.memory())
    return {"Growth over the last three quarters of the churn, MiB": readings[-1] - readings[polls // 4]}


def cloud_control(rig: Rig, poll: float) -> Figures:
    """What 100 installed Cloud Control kinds, with an object of each of ten, add to a provider that has ten queues."""

    def start_with(objects: list[Json], total: int) -> tuple[float, float]:
        rig.each(rig.admin.create, objects)
        rig.restart_provider(poll)
        rig.until(lambda: rig.metric("crossplane_managed_resource_ready") >= total)
        seconds, memory = zip(*(_start_up(rig, total, poll) for _ in range(5)), strict=True)
        return statistics.median(seconds), statistics.median(memory)

    without = start_with([managed("sqs/Queue", n * len(ACCOUNTS)) for n in range(10)], 10)
    used = cloud_control_rows(_TYPES_IN_USE)
    installed = list(dict.fromkeys([*used, *cloud_control_rows("default"), *cloud_control_rows("AWS::Connect::*")]))
    assert len(installed) >= 100
    rig.plane.install(managed_crd(row, CLUSTER) for row in installed[:100])
    seconds, memory = start_with([managed(row.name, 0) for row in used], 20)
    return {
        "Start-up with no Cloud Control kind, s": without[0],
        "Memory with no Cloud Control kind, MiB": without[1],
        "Cloud Control kinds add to start-up, s": seconds - without[0],
        "Cloud Control kinds add to memory, MiB": memory - without[1],
    }


def _start_up(rig: Rig, objects: int, poll: float) -> tuple[float, float]:
    """The seconds until each object has been checked, and the memory soon after."""
    rig.stop_provider()
    reads, start = rig.aws()["counts"]["reads"], time.monotonic()
    rig.restart_provider(poll)
    # The metrics are asked for only near the end, since making that page slows the start.
    rig.until(lambda: rig.aws()["counts"]["reads"] >= reads + objects, 0.05)
    rig.until(lambda: passes(rig) >= objects, 0.05)
    seconds = time.monotonic() - start
    time.sleep(2)
    return seconds, rig.memory()
