"""The measurements of the mixed fleet, on moto."""

import os
import time
from collections import Counter
from pathlib import Path

import yaml

from hack.bench.mixed_fleet import TEAM_SIZE, TOKEN, mixed_fleet
from hack.bench.rig import Rig
from hack.bench.trials import NO_POLL, Figures
from provider_aws.controllers.table import CLUSTER, row_named
from provider_aws.crds.definitions import managed_crd
from provider_aws.managed.model.conditions import READY, SYNCED, holds
from provider_aws.managed.model.identity import kind_named
from provider_aws.runtime.documents import Json

_PEERS_PAUSE = 10  # After each team. If a create times out in moto's backlog, the Go provider loses that resource.
_STALLED = 900  # Seconds in which no object of a kind settles. It may wait behind thousands of others.


def peer_crds() -> list[Json]:
    files = sorted(Path(os.environ["PEER_CRDS"]).glob("*.yaml"))
    return [yaml.load(file.read_text(), yaml.CSafeLoader) for file in files]


def is_cloud_control(obj: Json) -> bool:
    return ".awscc." in obj["apiVersion"]


def mixed_poll(rig: Rig, objects: list[Json], poll: float, is_peer: bool = False) -> Figures:
    """Creates the objects, and measures a poll once moto's answers are kept."""
    kinds = {
        kind.name for obj in objects if is_cloud_control(obj) and (kind := kind_named(obj["apiVersion"], obj["kind"]))
    }
    rig.plane.install(managed_crd(row_named(kind), CLUSTER, described=False) for kind in kinds)
    rig.admin.create(TOKEN)
    rig.restart_provider(poll if is_peer else NO_POLL)  # The Go provider needs its polls to finish a create.
    for first in range(0, len(objects), TEAM_SIZE):
        rig.each(rig.admin.create, objects[first : first + TEAM_SIZE])
        time.sleep(_PEERS_PAUSE * is_peer)
    _until_settled(rig, objects)
    after_creation = rig.memory()
    rig.aws("keep")
    if not is_peer:
        rig.restart_provider(poll)
    # The first poll waits for moto and compares everything, and the second builds the requests that later ones repeat.
    time.sleep(2.5 * poll + len(objects) / 200)
    start, operations = rig.usage(), Counter[str](rig.aws()["operations"])
    time.sleep(poll)
    polling, operations = rig.usage().since(start), Counter[str](rig.aws()["operations"]) - operations
    print(f"Most calls: {dict(operations.most_common(25))}", flush=True)
    return {
        "Mixed fleet: AWS calls in a poll": polling.calls,
        "Mixed fleet: CPU in a poll, s": polling.cpu,
        "Mixed fleet: share of a core": polling.cpu / poll,
        "Mixed fleet: writes to AWS in a poll": polling.aws_writes,
        "Mixed fleet: memory, MiB": max(after_creation, rig.memory()),
    }


def shared_fleet(size: int, account: str) -> list[Json]:
    """In one account, and of the kinds that both providers serve."""
    return [obj for obj in mixed_fleet(size, [account]) if not is_cloud_control(obj)]


def _until_settled(rig: Rig, objects: list[Json]) -> None:
    waiting, since = list({(obj["apiVersion"], obj["kind"]): obj for obj in objects}.values()), time.monotonic()
    fewest = len(objects) + 1
    while waiting:
        unsettled = [it for it in rig.admin.all_like(waiting[0]) if not (holds(it, READY) and holds(it, SYNCED))]
        if len(unsettled) < fewest:
            fewest, since = len(unsettled), time.monotonic()
        if unsettled:
            assert time.monotonic() < since + _STALLED, f"it does not settle: {unsettled[0]}"
            time.sleep(5 + len(objects) / 1000)  # Each list takes time from the API server.
        else:
            waiting, fewest = waiting[1:], len(objects) + 1
