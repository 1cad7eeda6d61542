"""The measurements of the change feed, on a fleet that has settled."""

import math
import time

from hack.bench.rig import ACCOUNTS, Rig, subnet
from hack.bench.trials import Figures, passes
from provider_aws.managed.model.names import EXTERNAL_NAME
from provider_aws.sandbox import emulator

_SCALE = 30  # The quiet hour runs so many times as fast.
_LONG_POLLS_IN_AN_HOUR = 3600 / 20


def change_feed(rig: Rig, size: int) -> Figures:
    queue = {"url": f"https://sqs.us-east-1.amazonaws.com/{ACCOUNTS[0]}/changes", "region": "us-east-1"}
    for account in ACCOUNTS:
        rig.admin.patch(emulator.provider_config(account, {}), {"spec": {"changeQueue": queue}})
    figures = _quiet_hour(rig, size)
    rig.restart_provider(60)
    _until_alive(rig)
    rig.until(lambda: passes(rig), 0.05)  # Until then it lists its objects, and is as good as down.
    return figures | _repairs(rig, size) | _storm(rig)


def _until_alive(rig: Rig) -> None:
    rig.until(lambda: rig.metric("crossplane_change_feed_alive") == len(ACCOUNTS))


def _quiet_hour(rig: Rig, size: int) -> Figures:
    hour = 3600 / _SCALE
    flags = f"--sync={hour}s", f"--poll-with-feed={hour / 4}s", f"--max-reconcile-rate={100 * _SCALE}"
    rig.restart_provider(hour / 60, *flags)
    _until_alive(rig)
    time.sleep(hour)  # No object is read singly in its first half hour.
    start = rig.usage()
    time.sleep(hour)
    calls = rig.usage().since(start).calls + _LONG_POLLS_IN_AN_HOUR  # A long poll's wait cannot be scaled.
    return {"With the feed: calls in a quiet hour, per 1,000": calls * 1000 / size}


def _by_hand(rig: Rig, number: int, query: str) -> tuple[str, float, int]:
    """The subnet's id, the time of the events, and how often the subnet has been read by itself."""
    name = rig.admin.get(subnet(number))["metadata"]["annotations"][EXTERNAL_NAME]
    reply = rig.aws(f"account={ACCOUNTS[number % len(ACCOUNTS)]}&subnet={name}&{query}")
    return name, reply["at"], reply["reads"]


def _repairs(rig: Rig, size: int) -> Figures:
    """For a whole poll interval after a start, so that some meet its backlog and some meet every poll."""
    drifts, count = {}, min(size // 2 - 1, 600)
    for number in range(1, count + 1):
        name, at, _ = _by_hand(rig, number, "drift&events=1")
        drifts[name] = at
        time.sleep(60 / count)
    time.sleep(5)
    edits = rig.aws()["edits"]
    waits = sorted(edits[name] - at if edits.get(name, 0) > at else math.inf for name, at in drifts.items())
    return {"From an event to the repair: 99th percentile, s": waits[math.ceil(0.99 * count) - 1]}


def _storm(rig: Rig) -> Figures:
    before, start = _by_hand(rig, 0, "events=0")[2], time.monotonic()
    for step in range(1, 201):
        _by_hand(rig, 0, "events=50")
        time.sleep(max(0, start + 0.3 * step - time.monotonic()))
    time.sleep(20)  # For the last read, which waits its turn.
    return {"10,000 events in a minute for one resource: reads": _by_hand(rig, 0, "events=0")[2] - before}
