from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "kms",
    Row("Alias", "v1alpha1", "aliases"),
    Row("Key", "v1alpha1", "keys"),
)
