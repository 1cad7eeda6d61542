from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "route53",
    Row("HostedZone", "v1alpha1", "hostedzones"),
    Row("ResourceRecordSet", "v1alpha1", "resourcerecordsets"),
)
