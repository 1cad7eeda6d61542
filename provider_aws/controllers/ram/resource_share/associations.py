"""A share's principals, resources and sources."""

from provider_aws.aws.declare import Context, Function, Json, uses

# RAM goes on listing what was removed, and what it failed to add.
_IN_FORCE = "[?!contains(['DISASSOCIATING', 'DISASSOCIATED', 'FAILED'], status)]"
_ENTITIES = f"resourceShareAssociations{_IN_FORCE}.associatedEntity"


def _listed(field: str, call: str, entries: str, **params: str) -> Function:
    @uses(call, fields=[field])
    async def read(ctx: Context) -> Json:
        return {field: await ctx.items(call, entries, resourceShareArns=[ctx.name], **params)}

    return read


DETAILS = (
    _listed("principals", "get_resource_share_associations", _ENTITIES, associationType="PRINCIPAL"),
    _listed("resourceARNs", "get_resource_share_associations", _ENTITIES, associationType="RESOURCE"),
    _listed("sources", "list_source_associations", f"sourceAssociations{_IN_FORCE}.sourceId"),
)


async def _send(ctx: Context, call: str, lists: dict[str, list[str]]) -> None:
    if values := {field: entries for field, entries in lists.items() if entries}:
        await ctx.call(call, **ctx.request(call, values, values=values))


@uses("associate_resource_share", fields=["principals", "resourceARNs", "sources"])
async def add(ctx: Context) -> None:
    await _send(ctx, "associate_resource_share", {field: ctx.added_and_removed(field)[0] for field in ctx.changed})


def remove(*fields: str) -> Function:
    @uses("disassociate_resource_share", fields=fields)
    async def step(ctx: Context) -> None:
        await _send(ctx, "disassociate_resource_share", {each: ctx.added_and_removed(each)[1] for each in ctx.changed})

    return step
