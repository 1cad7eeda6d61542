from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "cloudfront",
    Row("CachePolicy", "v1alpha1", "cachepolicies"),
    Row("CloudFrontOriginAccessIdentity", "v1alpha1", "cloudfrontoriginaccessidentities", "origin_access_identity"),
    Row("Distribution", "v1alpha1", "distributions"),
)
