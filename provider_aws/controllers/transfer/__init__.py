from provider_aws.controllers.rows import Row, rows

KINDS = rows("transfer", Row("Server", "v1alpha1", "servers"), Row("User", "v1alpha1", "users"))
