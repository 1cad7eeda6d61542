from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "iam",
    Row("AccessKey", "v1beta1", "accesskeys"),
    Row("Group", "v1beta1", "groups"),
    Row("GroupPolicyAttachment", "v1beta1", "grouppolicyattachments"),
    Row("GroupUserMembership", "v1beta1", "groupusermemberships"),
    Row("InstanceProfile", "v1alpha1", "instanceprofiles"),
    Row("OpenIDConnectProvider", "v1beta1", "openidconnectproviders"),
    Row("Policy", "v1beta1", "policies"),
    Row("Role", "v1beta1", "roles"),
    Row("RolePolicy", "v1beta1", "rolepolicies"),
    Row("RolePolicyAttachment", "v1beta1", "rolepolicyattachments"),
    Row("User", "v1beta1", "users"),
    Row("UserPolicyAttachment", "v1beta1", "userpolicyattachments"),
)
