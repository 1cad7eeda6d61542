from apis.dynamodb.global_table import GlobalTable
from provider_aws.aws.declare import AwsKind, Context, Create, Failure, Json, Listing, States, search, uses


@uses("describe_global_table", shape="GlobalTableDescription")
async def _read(ctx: Context) -> Json | None:
    """It has no delete call, and ends with its last replica."""
    reply = await ctx.call("describe_global_table", GlobalTableName=ctx.name)
    table: Json = reply.get("GlobalTableDescription", {})
    return table if table.get("ReplicationGroup") else None


@uses("update_global_table", fields=["replicationGroup"])
async def _update(ctx: Context) -> None:
    """One replica a pass, and additions first, so that the global table never ends on the way."""
    if not ctx.spec["replicationGroup"]:
        raise Failure("spec.forProvider.replicationGroup needs a region; delete the object to end the replication")
    added, removed = ctx.added_and_removed("replicationGroup")
    changes = [("Create", each) for each in added] + [("Delete", each) for each in removed]
    for action, replica in changes[:1]:
        await _change(ctx, action, replica.get("regionName"))


@uses("update_global_table")
async def _delete(ctx: Context) -> None:
    regions = search("ReplicationGroup[].RegionName", ctx.item)
    for region in sorted(regions, key=lambda each: each == ctx.region):  # Our own last, since we ask there.
        await _change(ctx, "Delete", region)


async def _change(ctx: Context, action: str, region: str) -> None:
    await ctx.call("update_global_table", GlobalTableName=ctx.name, ReplicaUpdates=[{action: {"RegionName": region}}])


kind = AwsKind(
    api=GlobalTable,
    service="dynamodb",
    id="GlobalTableName",
    claim=lambda ctx: f"dynamodb/GlobalTable/{ctx.name}",
    read=_read,
    not_found={"GlobalTableNotFoundException"},
    health=States(
        "GlobalTableStatus",
        available={"ACTIVE", "UPDATING"},
        creating={"CREATING"},
        deleting={"DELETING"},
        busy={"UPDATING"},
    ),
    create=Create("create_global_table"),
    update=[_update],
    delete=_delete,
    listing=Listing(
        "list_global_tables", "GlobalTables", "GlobalTableName", params=lambda ctx: {"RegionName": ctx.region}
    ),
    permissions=["iam:CreateServiceLinkedRole"],
)
