from apis.rds.db_cluster import DBCluster
from provider_aws.controllers.rds.shared.clusters import cluster_kind

kind = cluster_kind(
    DBCluster,
    imports=lambda item: item.get("Engine") not in ("docdb", "neptune"),
    sources=("S3", "Snapshot", "PointInTime"),
    go_cache=True,
)
