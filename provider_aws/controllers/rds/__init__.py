from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "rds",
    Row("DBCluster", "v1alpha1", "dbclusters"),
    Row("DBClusterParameterGroup", "v1alpha1", "dbclusterparametergroups"),
    Row("DBInstance", "v1alpha1", "dbinstances"),
    Row("DBParameterGroup", "v1alpha1", "dbparametergroups"),
    Row("GlobalCluster", "v1alpha1", "globalclusters"),
    family="rds",
)
