from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "elbv2",
    Row("LoadBalancer", "v1alpha1", "loadbalancers"),
    Row("TargetGroup", "v1alpha1", "targetgroups"),
    Row("Listener", "v1alpha1", "listeners"),
    Row("Rule", "v1alpha1", "rules"),
)
