from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "eks",
    Row("Cluster", "v1beta1", "clusters"),
    Row("NodeGroup", "v1alpha1", "nodegroups"),
    Row("Addon", "v1alpha1", "addons"),
    Row("FargateProfile", "v1beta1", "fargateprofiles"),
    Row("IdentityProviderConfig", "v1alpha1", "identityproviderconfigs"),
)
