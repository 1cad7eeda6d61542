from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "iam",
    Row("Role", "v1beta1", "roles"),
    Row("Policy", "v1beta1", "policies"),
    Row("RolePolicyAttachment", "v1beta1", "rolepolicyattachments"),
)
