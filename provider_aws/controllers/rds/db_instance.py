from apis.rds.db_instance import DBInstance
from provider_aws.aws.declare import Context, Json, search, uses
from provider_aws.controllers.rds.shared.credentials import autogenerates, master_password
from provider_aws.controllers.rds.shared.instances import instance_kind, is_follower, source_of


@uses("describe_db_clusters", status=["databaseRole"])
async def read_role(ctx: Context) -> Json:
    return {"DatabaseRole": await _role(ctx)}


async def _role(ctx: Context) -> str:
    if ctx.item.get("ReadReplicaDBInstanceIdentifiers") or ctx.item.get("ReadReplicaDBClusterIdentifiers"):
        return "Primary"
    if source_of(ctx.item):
        return "Replica"
    if not (cluster := ctx.item.get("DBClusterIdentifier")):
        return "Instance"
    reply = await ctx.attempt("describe_db_clusters", {"DBClusterNotFoundFault"}, DBClusterIdentifier=cluster)
    writers = search("DBClusters[0].DBClusterMembers[?IsClusterWriter].DBInstanceIdentifier", reply) or ()
    return "Writer Instance" if ctx.name.lower() in writers else "Reader Instance"


kind = instance_kind(
    DBInstance,
    imports=lambda item: item.get("Engine", "").startswith("aurora") or source_of(item),
    passwords=[master_password(DBInstance, generate=autogenerates, is_follower=is_follower, go_cache=True)],
    details=[read_role],
)
