from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "sns",
    Row("Topic", "v1beta1", "topics"),
    Row("Subscription", "v1beta1", "subscriptions"),
)
