from apis.ecs.shared import short_name
from apis.ecs.task_definition import TaskDefinition
from apis.ecs.task_definition_family import TaskDefinitionFamily, TaskDefinitionFamilyParameters
from provider_aws.aws.declare import AwsKind, Context, Derived, Json, Listing, Waiting, uses
from provider_aws.controllers.changed_members import changed_members
from provider_aws.controllers.ecs.shared import (
    REVISION_HEALTH,
    agrees_with_external_name,
    containers_with_host_ports,
    ecs_tags,
    family_of,
    read_revision,
)
from provider_aws.controllers.revisions import is_registered, note_registered

_REGISTER = "register_task_definition"
_CONTENT = [name for name in TaskDefinitionFamilyParameters.model_fields if name not in ("family", "region", "tags")]


@uses("describe_task_definition", shape="TaskDefinition")
async def _read(ctx: Context) -> Json | None:
    return await read_revision(ctx, family_of(ctx.name))


@uses(_REGISTER)
async def _create(ctx: Context) -> None:
    reply = await ctx.call(_REGISTER, **ctx.create_request(_REGISTER))
    note_registered(ctx, reply["taskDefinition"]["revision"], (name for name in _CONTENT if name in ctx.spec))


@uses("list_tags_for_resource", _REGISTER, fields=_CONTENT)
async def _register(ctx: Context) -> None:
    """The latest revision with the edits. Earlier ones stay active, since a service may run or roll back to them."""
    if is_registered(ctx):
        return
    if ctx.changes("networkMode"):  # ECS filled in host ports to suit the old mode.
        ctx = ctx.but(changed=ctx.changed | {"containerDefinitions"})
    changed = {name.lower() for name in _CONTENT if ctx.changes(name)}
    members = ctx.shape(_REGISTER).members
    kept = {name: value for name, value in ctx.item.items() if name in members and name.lower() not in changed}
    listed = await ctx.items("list_tags_for_resource", "tags", resourceArn=ctx.item["taskDefinitionArn"])
    tags = ctx.tags_to_copy({tag["key"]: tag.get("value", "") for tag in listed})  # Each revision has its own.
    kept["tags"] = [{"key": key, "value": value} for key, value in tags.items()] or None
    reply = await ctx.call(_REGISTER, **kept | changed_members(ctx, _REGISTER, _CONTENT))
    note_registered(ctx, reply["taskDefinition"]["revision"], ctx.changed)


@uses("list_task_definitions", "deregister_task_definition")
async def _deregister_all(ctx: Context) -> None:
    family = family_of(ctx.name)
    listed = await ctx.items("list_task_definitions", "taskDefinitionArns", familyPrefix=family, status="ACTIVE")
    revisions = [arn for arn in listed if family_of(arn) == family]
    # Such an object would register its revision again, and the two would never stop.
    owned = {each.name for each in await ctx.siblings("ecs/TaskDefinition", TaskDefinition) if each.holds_claim}
    if taken := [arn for arn in revisions if owned & {arn, short_name(arn)}]:
        raise Waiting(f"a TaskDefinition object still stands for the revision {taken[0]}")
    for arn in revisions:
        await ctx.call("deregister_task_definition", taskDefinition=arn)


kind = AwsKind(
    api=TaskDefinitionFamily,
    service="ecs",
    naming=Derived(lambda ctx: ctx.arn(f"task-definition/{ctx.spec['family']}")),
    claim=lambda ctx: f"{ctx.region}/ecs/TaskDefinitionFamily/{family_of(ctx.name)}",
    read=_read,
    derive_status={"taskDefinition": lambda ctx: ctx.item},
    wanted={"containerDefinitions": containers_with_host_ports},
    health=REVISION_HEALTH,
    constraints=[agrees_with_external_name("family")],
    create=_create,
    update=[_register],
    revising={_REGISTER},
    delete=_deregister_all,
    tags=ecs_tags("taskDefinitionArn"),
    listing=Listing("list_task_definition_families", "families", "@", params=lambda _: {"status": "ACTIVE"}),
    permissions=["iam:GetRole", "iam:PassRole"],
)
