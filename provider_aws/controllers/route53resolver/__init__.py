from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "route53resolver",
    Row("ResolverEndpoint", "v1alpha1", "resolverendpoints"),
    Row("ResolverRule", "v1alpha1", "resolverrules"),
)
