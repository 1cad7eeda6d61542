from provider_aws.controllers.rows import Row, rows

KINDS = rows("kafka", Row("Cluster", "v1alpha1", "clusters"), Row("Configuration", "v1alpha1", "configurations"))
