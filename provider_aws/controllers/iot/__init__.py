from provider_aws.controllers.rows import Row, rows

KINDS = rows("iot", Row("Policy", "v1alpha1", "policies"), Row("Thing", "v1alpha1", "things"))
