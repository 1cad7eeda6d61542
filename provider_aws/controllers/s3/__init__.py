from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "s3",
    Row("BucketPolicy", "v1alpha3", "bucketpolicies"),
    Row("Bucket", "v1beta1", "buckets"),
)
