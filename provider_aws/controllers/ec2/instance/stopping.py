"""The edits that need a stopped instance: stop it if that is allowed, change it, and start it again."""

import base64
import time
from typing import NoReturn

from provider_aws.aws.declare import (
    MOST_DENIALS,
    AwsError,
    Context,
    Failure,
    Json,
    Waiting,
    digest,
    probe_permission,
    put_at,
    search,
    uses,
    value_at,
)

ALLOW_STOP = "aws.crossplane.io/allow-stop"

_ATTRIBUTES = ("ebsOptimized", "enclaveOptions", "kernelId", "ramDiskId")
_PLACEMENT = ("affinity", "groupId", "groupName", "hostId", "hostResourceGroupArn", "partitionNumber", "tenancy")
_OPTIONS = {
    "networkPerformanceOptions.bandwidthWeighting": "modify_instance_network_performance_options",
    "privateDnsNameOptions.hostnameType": "modify_private_dns_name_options",
}
_FIELDS = (
    "instanceType",
    "userData",
    "cpuOptions",
    "capacityReservationSpecification",
    *_ATTRIBUTES,
    *_OPTIONS,
    *(f"placement.{name}" for name in _PLACEMENT),
)
_STOPPED_AT, _TRIED, _RAN_WITH = "stoppedAt", "triedWhileStopped", "ranWith"
_UNSET = {
    "ebsOptimized": False,
    "enclaveOptions": {"enabled": False},
    "networkPerformanceOptions.bandwidthWeighting": "default",
    "placement.groupName": "",
}
_NO_CAPACITY = {"InsufficientInstanceCapacity", "InsufficientHostCapacity"}
_FAILED_STARTS = {"Server.InsufficientInstanceCapacity", "Server.InternalError"}
_MOST_STARTS = 3
_STOP_SHOWS_WITHIN = 300
_MODIFY_CALLS = (
    "modify_instance_attribute",
    "modify_instance_cpu_options",
    "modify_instance_placement",
    "modify_instance_capacity_reservation_attributes",
    *_OPTIONS.values(),
)


def _state(ctx: Context) -> str | None:
    state: str | None = search("State.Name", ctx.item)
    return state


def _owes_a_start(ctx: Context) -> bool:
    return _state(ctx) == "stopped" and (_STOPPED_AT in ctx.notes or _has_fallen_back(ctx))


def _has_fallen_back(ctx: Context) -> bool:
    """AWS accepted our start, and stopped the instance again before it ran."""
    is_started = _RAN_WITH in ctx.notes and _STOPPED_AT not in ctx.notes
    return is_started and search("StateReason.Code", ctx.item) in _FAILED_STARTS


def present_type(ctx: Context) -> str | None:
    """Reports no type while we have the instance stopped. That difference keeps the update due until it is started."""
    return None if _owes_a_start(ctx) else ctx.item.get("InstanceType")


def wanted_type(ctx: Context) -> str | None:
    if _state(ctx) == "running":
        _forget_what_is_over(ctx)
    return ctx.spec.get("instanceType") or (ctx.item.get("InstanceType") if _owes_a_start(ctx) else None)


def _forget_what_is_over(ctx: Context) -> None:
    if time.time() > ctx.notes.get(_STOPPED_AT, 0) + _STOP_SHOWS_WITHIN:
        # Our stop never took effect. The note must go, or we would later undo somebody else's stop.
        ctx.notes.pop(_STOPPED_AT, None)
    if _STOPPED_AT in ctx.notes:
        ctx.come_back_in(ctx.notes[_STOPPED_AT] + _STOP_SHOWS_WITHIN - time.time())
    else:
        ctx.notes.pop(_RAN_WITH, None)
    if _TRIED in ctx.notes and not ctx.differs(*_FIELDS):
        del ctx.notes[_TRIED]


def _edit(ctx: Context) -> str:
    return digest([value_at(ctx.spec, path) for path in _FIELDS])


def _tried(ctx: Context) -> Json:
    tried: Json = ctx.notes.get(_TRIED, {})
    return tried if tried.get("edit") == _edit(ctx) else {}


def _awaits_permission(ctx: Context) -> bool:
    return bool(0 < _tried(ctx).get("denials", 0) < MOST_DENIALS)


def _obstacle(ctx: Context) -> str | None:
    """Why the instance may not be stopped now, if there is a reason.

    An edit that failed once does not cause a second outage, unless it failed only for lack of a permission.
    """
    paths = ", ".join(sorted(ctx.changed))
    if ctx.spec.get("disableApiStop"):
        return f"{paths} can change only while the instance is stopped, which disableApiStop forbids"
    if ctx.annotations.get(ALLOW_STOP) != "true":
        ctx.notes.pop(_TRIED, None)
        return (
            f"{paths} can change only while the instance is stopped; stop it, or set the annotation {ALLOW_STOP}"
            ' to "true" to have it stopped, changed and started again'
        )
    if (tried := _tried(ctx)) and not _awaits_permission(ctx):
        return (
            f"the change to {paths} failed, and the instance is not stopped for it again until the spec is edited"
            f" or {ALLOW_STOP} is set anew: {tried.get('refusal', 'AWS accepted it and still reports another value')}"
        )
    return None


@uses("start_instances", *_MODIFY_CALLS, fields=_FIELDS)
async def change_and_start(ctx: Context) -> None:
    """Changes a stopped instance, and starts it if we were the ones who stopped it.

    This is the first update step, so that a failure in another step cannot leave the instance stopped.
    """
    if _state(ctx) != "stopped":
        return
    if _has_fallen_back(ctx):
        ctx.notes[_STOPPED_AT] = int(time.time())
        _give_up(ctx, search("StateReason.Message || StateReason.Code", ctx.item))
    if _owes_a_start(ctx) and _tried(ctx).get("givenUp"):
        await _start_as_before(ctx)
    try:
        await _modify(ctx)
    except AwsError as error:
        if error.rejected and error.code not in ctx.kind.busy_errors and _owes_a_start(ctx):
            denials = _tried(ctx).get("denials", 0) + 1 if error.denied else 0
            ctx.notes[_TRIED] = {"edit": _edit(ctx), "refusal": str(error)[:300], "denials": denials}
            await _start(ctx)
        raise
    if _owes_a_start(ctx):
        ctx.notes[_TRIED] = {"edit": _edit(ctx), "starts": _tried(ctx).get("starts", 0)}
        await _start(ctx)
        raise Waiting("the instance is starting")


@uses("stop_instances", *_MODIFY_CALLS, fields=_FIELDS)
async def stop(ctx: Context) -> None:
    """This is the last update step, so that edits which need no stop apply even if the stop is not allowed."""
    if _state(ctx) == "stopped":
        return
    if obstacle := _obstacle(ctx):
        raise Failure(obstacle)
    if _STOPPED_AT not in ctx.notes:
        if _awaits_permission(ctx) and await probe_permission(_modify(ctx)):
            return
        ctx.notes[_STOPPED_AT], ctx.notes[_RAN_WITH] = int(time.time()), _present_values(ctx)
        await ctx.checkpoint()  # Otherwise a crash would leave it stopped, and the stop would look like a user's.
    await ctx.call("stop_instances", InstanceIds=[ctx.name])
    raise Waiting("the instance is stopping")


def _present_values(ctx: Context) -> Json:
    """The present values of the fields that the edit changes, to go back to if the instance cannot start.

    User data is left out: it may be secret, and it never keeps an instance from starting.
    """
    paths = (path for path in _FIELDS if ctx.changes(path) and path != "userData")
    values: Json = {path: value_at(ctx.state, path) or _UNSET.get(path) for path in paths}
    if cpu := values.get("cpuOptions"):
        values["cpuOptions"] = {
            name: value
            for name, value in ({"nestedVirtualization": "disabled"} | cpu).items()
            if name in ctx.spec["cpuOptions"]
        }
    if ctx.changes("placement.groupId") and not values["placement.groupId"]:  # Only an empty name says "no group".
        values["placement.groupName"] = ""
    return {path: value for path, value in values.items() if value is not None}


async def _start(ctx: Context) -> None:
    """AWS accepts a change to a type that does not fit the instance, or has no capacity, and refuses only the start."""
    try:
        await ctx.call("start_instances", InstanceIds=[ctx.name])
    except AwsError as error:
        if error.code in _NO_CAPACITY:
            ctx.notes[_TRIED]["starts"] = starts = _tried(ctx).get("starts", 0) + 1
            is_final = starts >= _MOST_STARTS
        else:
            is_final = error.rejected and not error.denied and error.code not in ctx.kind.busy_errors
        if is_final and ctx.notes.get(_RAN_WITH):
            _give_up(ctx, str(error))
            await _start_as_before(ctx)
        raise
    del ctx.notes[_STOPPED_AT]


def _give_up(ctx: Context, reason: str) -> None:
    ctx.notes[_TRIED] = {"edit": _edit(ctx), "refusal": reason[:300], "givenUp": True}


async def _start_as_before(ctx: Context) -> NoReturn:
    before = ctx.notes.get(_RAN_WITH, {})
    spec: Json = {}
    for path, value in before.items():
        put_at(spec, path, value)
    # The item is emptied because it may have been read before the change, and would make this look needless.
    await _modify(ctx.but(spec=spec, changed=frozenset(before), item={}))
    await ctx.call("start_instances", InstanceIds=[ctx.name])
    del ctx.notes[_STOPPED_AT]
    ctx.notes.pop(_RAN_WITH, None)
    raise Failure(f"the instance could not start as edited, and is starting as it was: {_tried(ctx)['refusal']}")


async def _modify(ctx: Context) -> None:
    attribute = "modify_instance_attribute"
    if ctx.changes("instanceType") and ctx.spec["instanceType"] != ctx.item.get("InstanceType"):
        await ctx.call(attribute, **ctx.request(attribute, ["instanceType"]))
    for path in filter(ctx.changes, _ATTRIBUTES):
        await ctx.call(attribute, **ctx.request(attribute, [path]))
    if ctx.changes("userData"):
        await ctx.call(attribute, InstanceId=ctx.name, UserData={"Value": base64.b64decode(ctx.spec["userData"])})
    if ctx.changes("cpuOptions"):
        await ctx.call("modify_instance_cpu_options", **ctx.request("modify_instance_cpu_options", within="cpuOptions"))
    if placement := [name for name in _PLACEMENT if ctx.changes(f"placement.{name}")]:
        call = "modify_instance_placement"
        if "partitionNumber" in placement:  # A partition number means something only with its group.
            placement += ["groupId", "groupName"]
        await ctx.call(call, **ctx.request(call, placement, within="placement"))
    if ctx.changes("capacityReservationSpecification"):
        call = "modify_instance_capacity_reservation_attributes"
        await ctx.call(call, **ctx.request(call, ["capacityReservationSpecification"]))
    for path in filter(ctx.changes, _OPTIONS):
        structure, _, name = path.partition(".")
        await ctx.call(_OPTIONS[path], **ctx.request(_OPTIONS[path], [name], within=structure))
