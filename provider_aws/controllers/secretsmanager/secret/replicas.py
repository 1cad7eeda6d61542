"""The secret's replicas in other regions."""

from provider_aws.aws.declare import Context, Json, search, uses


def regions(ctx: Context) -> list[str]:
    return list(search("ReplicationStatus[].Region", ctx.item) or ())


def members(ctx: Context, call: str, replicas: list[Json]) -> Json:
    """Secrets Manager refuses an empty list."""
    if not replicas:
        return {"AddReplicaRegions": None}
    request = ctx.request(call, ["addReplicaRegions"], values={"addReplicaRegions": replicas})
    return request | {"ForceOverwriteReplicaSecret": ctx.spec.get("forceOverwriteReplicaSecret")}


async def remove(ctx: Context, unwanted: list[str]) -> None:
    if unwanted:
        await ctx.call("remove_regions_from_replication", SecretId=ctx.name, RemoveReplicaRegions=unwanted)


@uses("replicate_secret_to_regions", "remove_regions_from_replication", "update_secret", fields=["addReplicaRegions"])
async def update(ctx: Context) -> None:
    unmet, present = ctx.added_and_removed("addReplicaRegions")[0], regions(ctx)
    if new := [replica for replica in unmet if replica.get("region") not in present]:
        await ctx.call("replicate_secret_to_regions", **members(ctx, "replicate_secret_to_regions", new))
    for replica in (each for each in unmet if each not in new):  # Its key is all that a replica has of its own.
        there = ctx.but(region=replica["region"])
        await there.call("update_secret", SecretId=ctx.item.get("Name"), KmsKeyId=replica["kmsKeyID"])
    wanted = {replica.get("region") for replica in ctx.spec["addReplicaRegions"]}
    await remove(ctx, [region for region in present if region not in wanted])
