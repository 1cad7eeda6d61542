from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "servicediscovery",
    Row("HTTPNamespace", "v1alpha1", "httpnamespaces"),
    Row("PrivateDNSNamespace", "v1alpha1", "privatednsnamespaces"),
    Row("PublicDNSNamespace", "v1alpha1", "publicdnsnamespaces"),
)
