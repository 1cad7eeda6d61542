"""A definition is its latest active revision, which is the one that a job gets by the name alone."""

import copy

from apis.batch.job_definition import JobDefinition
from provider_aws.aws.declare import AwsKind, Context, Create, Json, Listing, Replace, by_arn, search, uses
from provider_aws.controllers.batch.shared import tags_of
from provider_aws.controllers.revisions import is_registered, note_registered

_FIELDS = [
    "containerProperties",
    "jobDefinitionType",
    "nodeProperties",
    "parameters",
    "platformCapabilities",
    "propagateTags",
    "retryStrategy",
    "schedulingPriority",
    "timeout",
]
_FARGATE_ONLY = ("fargatePlatformConfiguration", "networkConfiguration", "runtimePlatform")
_RANGES = "nodeProperties.nodeRangeProperties"


def _name(ctx: Context) -> str:
    """The Go provider registered it under the object's name, whatever the external name said."""
    own, arn = ctx.managed.id.name, ctx.managed.at_provider.get("jobDefinitionArn", "")
    return own if ctx.managed.record.inherited and f"/{own}:" in arn else ctx.name


async def _revisions(ctx: Context) -> list[Json]:
    """The oldest first."""
    found = await ctx.items("describe_job_definitions", "jobDefinitions", jobDefinitionName=_name(ctx), status="ACTIVE")
    return sorted(found, key=lambda each: each["revision"])


@uses("describe_job_definitions", shape="JobDefinition")
async def _read(ctx: Context) -> Json | None:
    revisions = await _revisions(ctx)
    return revisions[-1] if revisions else None


def _without_what_no_longer_fits(ctx: Context) -> Json:
    """The last revision's members that AWS refuses with a new type or platform."""
    if ctx.changes("jobDefinitionType"):
        is_multinode = ctx.spec["jobDefinitionType"] == "multinode"
        other = ("containerProperties", "ecsProperties", "eksProperties") if is_multinode else ("nodeProperties",)
        return dict.fromkeys(other)
    leaves_fargate = ctx.changes("platformCapabilities") and "FARGATE" not in ctx.spec["platformCapabilities"]
    if leaves_fargate and "containerProperties" in ctx.item:
        declared = ctx.spec.get("containerProperties", {})
        return {"containerProperties": {name: None for name in _FARGATE_ONLY if name not in declared}}
    return {}


def _left_out(ctx: Context) -> Json:
    """A cleared role or user would otherwise be sent as an empty string."""
    members, declared = _without_what_no_longer_fits(ctx), ctx.spec.get("containerProperties", {})
    for name in ("jobRoleArn", "user"):
        is_cleared = ctx.changes(f"containerProperties.{name}") and name not in declared
        if is_cleared and (container := members.setdefault("containerProperties", {})) is not None:
            container[name] = None
    return members


def _to_build_on(ctx: Context) -> Json:
    """The latest revision, less what would outlast its removal if the spec were merged over it."""
    latest = copy.deepcopy(ctx.item)
    if ctx.changes("containerProperties.logConfiguration"):  # One driver's options mean nothing to another.
        latest.get("containerProperties", {}).pop("logConfiguration", None)
    if ctx.changes(_RANGES):
        fields = ctx.kind.parameters.at("containerProperties").children
        declared = {each["targetNodes"]: each.get("container", {}) for each in search(_RANGES, ctx.spec) or ()}
        for nodes in search(f"{_RANGES}[?container]", latest) or ():
            kept = declared.get(nodes["targetNodes"], {}).keys() - {"logConfiguration"}
            for name in (name for name, field in fields.items() if field.clearable and name not in kept):
                nodes["container"].pop(name, None)
    return latest


_REGISTER = Replace("register_job_definition", _FIELDS, member="", params=_left_out)


@uses(*_REGISTER.calls, *_read.calls, fields=_FIELDS)
async def _revise(ctx: Context) -> None:
    if is_registered(ctx):
        return
    latest = _to_build_on(ctx)
    tags = ctx.tags_to_copy(latest.pop("tags", {}))  # Each revision has its own.
    await _REGISTER(ctx.but(item=latest | ({"tags": tags} if tags else {})))
    if (made := await _read(ctx)) and made["revision"] != latest["revision"]:
        note_registered(ctx, made["revision"], ctx.changed)


@uses("describe_job_definitions", "deregister_job_definition")
async def _delete(ctx: Context) -> None:
    for revision in await _revisions(ctx):  # The latest goes last, so that no job falls back to an older one.
        await ctx.call("deregister_job_definition", jobDefinition=revision["jobDefinitionArn"])


kind = AwsKind(
    api=JobDefinition,
    service="batch",
    id="jobDefinitionName",
    renamed_to=_name,
    read=_read,
    create=Create("register_job_definition"),
    update=[_revise],
    revising={"register_job_definition"},
    delete=_delete,
    tags=tags_of(by_arn("resourceArn", "jobDefinitionArn")),
    # It has every revision of every definition, which is too much to poll by.
    listing=Listing(
        "describe_job_definitions",
        lambda page: sorted({each["jobDefinitionName"] for each in page.get("jobDefinitions", ())}),
        str,
        params=lambda _: {"status": "ACTIVE"},
    ),
    permissions=["iam:PassRole"],
)
