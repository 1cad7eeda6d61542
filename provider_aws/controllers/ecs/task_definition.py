from apis.ecs.shared import short_name
from apis.ecs.task_definition import TaskDefinition
from provider_aws.aws.declare import Assigned, AwsKind, ByTag, Context, Create, Delete, Json, Listing, uses
from provider_aws.controllers.ecs.shared import REVISION_HEALTH, containers_with_host_ports, ecs_tags, read_revision


@uses("describe_task_definition", shape="TaskDefinition")
async def _read(ctx: Context) -> Json | None:
    return await read_revision(ctx, ctx.name)


kind = AwsKind(
    api=TaskDefinition,
    service="ecs",
    naming=Assigned(ByTag()),
    id="taskDefinition",
    claim=lambda ctx: f"{ctx.region}/ecs/TaskDefinition/{short_name(ctx.name)}",
    read=_read,
    derive_status={"taskDefinition": lambda ctx: ctx.item},
    wanted={"containerDefinitions": containers_with_host_ports},
    health=REVISION_HEALTH,
    create=Create("register_task_definition", name="taskDefinition.taskDefinitionArn"),
    delete=Delete("deregister_task_definition"),
    tags=ecs_tags("taskDefinitionArn"),
    listing=Listing(
        "list_task_definitions",
        "taskDefinitionArns",
        "@",
        params=lambda ctx: {"familyPrefix": ctx.spec.get("family")},
        skip=lambda _: True,  # `import` writes a TaskDefinitionFamily for all of a family's revisions.
    ),
    permissions=["iam:GetRole", "iam:PassRole"],
)
