from typing import Any

from apis.ecs.service import SERVICE_CONNECT, Service
from apis.ecs.shared import short_name
from provider_aws.aws.declare import (
    IGNORE,
    AwsKind,
    Constraint,
    Context,
    Create,
    Delete,
    Describe,
    Detail,
    Failure,
    Health,
    Json,
    Listing,
    Phase,
    States,
    digest,
    excludes,
    search,
    uses,
    value_at,
)
from provider_aws.controllers.changed_members import changed_members
from provider_aws.controllers.ecs.shared import DescribedTogether, ecs_tags, family_of, read_revision

_UPDATE = "update_service"
_CLEARED_BY_AN_EMPTY_LIST = ("loadBalancers", "placementConstraints", "placementStrategy", "serviceRegistries")
_SETTINGS = [
    "availabilityZoneRebalancing",  # While it is on, ECS refuses a maximumPercent of 100 or less.
    "deploymentConfiguration",
    "deploymentController",
    "desiredCount",
    "enableECSManagedTags",
    "placementConstraints",
    "placementStrategy",
    "propagateTags",
]
_OF_TASK_SETS = ["loadBalancers", "networkConfiguration", "platformVersion", "taskDefinition"]
_DEPLOYED = [
    *_OF_TASK_SETS,
    "capacityProviderStrategy",
    "enableExecuteCommand",  # It needs a task role, which a new task definition may bring, and only new tasks get it.
    "healthCheckGracePeriodSeconds",
    "serviceConnectConfiguration",
    "serviceRegistries",
]
_LAST_DEPLOYED = "deployed"
_STATES = States("status", available={"ACTIVE"}, deleting={"DRAINING"}, gone={"INACTIVE"})


def _health(ctx: Context) -> Health:
    """One running task is enough, so that scaling and deployments leave it Ready."""
    if ctx.item.get("status") != "ACTIVE":
        return _STATES(ctx)
    failure = search("deployments[?status=='PRIMARY' && rolloutState=='FAILED'] | [0].rolloutStateReason", ctx.item)
    if ctx.item.get("desiredCount") and not ctx.item.get("runningCount"):
        phase = Phase.UNAVAILABLE if failure else Phase.CREATING
        return Health(phase, failure or "no task is running; see status.atProvider.events")
    return Health(message=failure or "")


def _is_daemon(ctx: Context) -> bool:
    """ECS counts a daemon's tasks itself."""
    return ctx.merged.get("schedulingStrategy") == "DAEMON"


def _has_another_controller(ctx: Context) -> bool:
    return ctx.item.get("status") == "ACTIVE" and value_at(ctx.merged, "deploymentController.type") not in (None, "ECS")


def _role(ctx: Context) -> str | None:
    """ECS reports its service-linked role if given none. A create may refuse that, so `import` must not write it."""
    role: str = ctx.item.get("roleArn", "")
    return role if role and ("role" in ctx.spec or ":role/aws-service-role/" not in role) else None


async def _task_definition(ctx: Context) -> Any:
    """ECS reports the revision that a family's name stood for."""
    named = ctx.spec.get("taskDefinition")
    if not named or ":" in short_name(named):
        return named
    latest = None if _has_another_controller(ctx) else await read_revision(ctx, short_name(named))
    running = ctx.item.get("taskDefinition", "")
    if latest is None and family_of(running) == short_name(named):
        return running
    return (latest or {}).get("taskDefinitionArn", named)


def _request(ctx: Context, names: list[str]) -> Json:
    """Only what changed, so a count that an autoscaler has moved is never sent back."""
    is_connected = value_at(ctx.spec, "serviceConnectConfiguration.enabled")
    present = ctx.item | {"serviceConnectConfiguration": is_connected and search(SERVICE_CONNECT, ctx.item)}
    cleared: Json = {name: [] for name in _CLEARED_BY_AN_EMPTY_LIST if name in names and ctx.changes(name)}
    return ctx.address(_UPDATE) | cleared | changed_members(ctx, _UPDATE, names, present)


@uses(_UPDATE, fields=_SETTINGS)
async def _update_settings(ctx: Context) -> None:
    await ctx.call(_UPDATE, **_request(ctx, _SETTINGS))


@uses("list_service_deployments", _UPDATE, fields=_DEPLOYED)
async def _deploy(ctx: Context) -> None:
    """A rollback looks like drift, and repairing it would start the same failing deployment for ever."""
    attempt = digest([ctx.managed.obj["metadata"].get("generation"), [ctx.spec.get(name) for name in _DEPLOYED]])
    if ctx.notes.get(_LAST_DEPLOYED) == attempt:
        await _refuse_after_rollback(ctx)
    # ECS moves tasks to other capacity providers only in a forced deployment.
    await ctx.call(
        _UPDATE, **_request(ctx, _DEPLOYED), forceNewDeployment=ctx.changes("capacityProviderStrategy") or None
    )
    ctx.notes[_LAST_DEPLOYED] = attempt


async def _refuse_after_rollback(ctx: Context) -> None:
    call = "list_service_deployments"
    deployments = await ctx.items(call, "serviceDeployments[?createdAt]", **ctx.address(call))
    last: Json = max(deployments, key=lambda each: each["createdAt"], default={})
    if last.get("status", "").startswith("ROLLBACK"):
        reason = str(last.get("statusReason", last["status"])).rstrip(".")
        raise Failure(f"ECS rolled the deployment back: {reason}; it is sent again after an edit of the spec")


def _force(ctx: Context) -> Json:
    """A count of zero counts even if it was set after the deletion began."""
    is_scaled_down = ctx.spec.get("desiredCount") == 0 and not ctx.ignores("desiredCount")
    return {"force": ctx.spec.get("forceDeletion") or is_scaled_down}


kind = AwsKind(
    api=Service,
    service="ecs",
    id=["serviceName", "service"],
    claim=lambda ctx: (
        f"{ctx.region}/ecs/Service/{short_name(ctx.spec.get('cluster') or 'default')}/{short_name(ctx.name)}"
    ),
    read=Describe("describe_services", "services[0]", params=lambda _: {"include": ["TAGS"]}),
    not_found={"ClusterNotFoundException", "ServiceNotFoundException"},
    details=[
        Detail("list_tasks", "taskArns", into="taskArns", absent=["ServiceNotFoundException"], status=["taskARNs"])
    ],
    derive={"role": _role},
    wanted={
        "desiredCount": lambda ctx: IGNORE if _is_daemon(ctx) else ctx.spec.get("desiredCount"),
        "taskDefinition": _task_definition,
    },
    health=_health,
    constraints=[
        excludes("capacityProviderStrategy", "launchType", at="create"),
        *(
            Constraint(
                path, _has_another_controller, "is changed by the deployment controller, so put it in initProvider"
            )
            for path in _OF_TASK_SETS
        ),
    ],
    create=Create("create_service", params=lambda ctx: {"desiredCount": None} if _is_daemon(ctx) else {}),
    update=[_update_settings, _deploy],
    delete=Delete("delete_service", params=_force),
    tags=ecs_tags("serviceArn"),
    listing=Listing("list_services", "serviceArns", short_name, within=("ecs/Cluster", "cluster")),
    batch=DescribedTogether("describe_services", "services", "serviceName", 10, ["TAGS"], omits=["taskARNs"]),
    other_calls=["describe_task_definition"],
    permissions=["iam:PassRole"],
)
