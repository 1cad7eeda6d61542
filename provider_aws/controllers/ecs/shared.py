"""What ECS's kinds have in common."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

from apis.ecs.shared import short_name
from provider_aws.aws.declare import AwsError, Constraint, Context, Json, States, Tags, by_arn, search

REVISION_HEALTH = States("status", available={"ACTIVE"}, gone={"INACTIVE", "DELETE_IN_PROGRESS"})


def ecs_tags(arn: str) -> Tags:
    return Tags("tag_resource", "untag_resource", target=by_arn("resourceArn", arn))


def family_of(task_definition: str) -> str:
    return short_name(task_definition).partition(":")[0]


def agrees_with_external_name(path: str) -> Constraint:
    """Otherwise the create would make one resource, and reads would look for another."""
    return Constraint(
        path,
        lambda ctx: ctx.spec.get(path) not in (None, short_name(ctx.name)),
        "is not the one that the external name has",
        at="create",
    )


def containers_with_host_ports(ctx: Context) -> list[Json] | None:
    """ECS reports a host port of 0 as the container's port, except on a bridge, where it asks for any free one."""
    containers: list[Json] | None = ctx.spec.get("containerDefinitions")
    if ctx.spec.get("networkMode") in ("awsvpc", "host"):
        containers = copy.deepcopy(containers)
        for mapping in search("[].portMappings[] | [?hostPort == `0` && containerPort]", containers) or ():
            mapping["hostPort"] = mapping["containerPort"]
    return containers


async def read_revision(ctx: Context, name: str) -> Json | None:
    """A revision with its tags. The name of a family gives its latest active one."""
    try:
        reply = await ctx.call("describe_task_definition", taskDefinition=name, include=["TAGS"])
    except AwsError as error:
        # ECS has this one code for many faults, so only the message tells of absence.
        if error.code == "ClientException" and "Unable to describe task definition" in error.message:
            return None
        raise
    return {**reply.get("taskDefinition", {}), "tags": reply.get("tags", [])}


@dataclass(frozen=True)
class DescribedTogether:
    """ECS lists only ARNs, and describes up to `size` resources of one cluster in a call."""

    call: str
    member: str
    """It holds the names in the request, and the items in the reply."""
    name: str
    size: int
    include: Sequence[str]
    omits: Sequence[str] = ()

    async def __call__(self, members: Sequence[Context], /) -> list[Json | None]:
        ctx, keys = members[0], [(each.spec.get("cluster"), short_name(each.name)) for each in members]
        found: dict[tuple[str | None, str], Json] = {}
        for cluster in dict.fromkeys(cluster for cluster, _ in keys):
            names = sorted({name for within, name in keys if within == cluster})
            for at in range(0, len(names), self.size):
                request = {"cluster": cluster, self.member: names[at : at + self.size], "include": list(self.include)}
                reply = await ctx.attempt(self.call, ctx.kind.not_found, **request) or {}
                found |= {(cluster, item.get(self.name)): item for item in reply.get(self.member, ())}
        return [found.get(key) for key in keys]
