from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "database",
    Row("DBSubnetGroup", "v1beta1", "dbsubnetgroups"),
    Row("RDSInstance", "v1beta1", "rdsinstances"),
    family="rds",
)
