from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "cache",
    Row("ReplicationGroup", "v1beta1", "replicationgroups"),
    Row("CacheSubnetGroup", "v1alpha1", "cachesubnetgroups"),
    Row("CacheCluster", "v1alpha1", "cacheclusters"),
)
