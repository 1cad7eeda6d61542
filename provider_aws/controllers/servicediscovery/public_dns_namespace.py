from apis.servicediscovery.public_dns_namespace import PublicDNSNamespace
from provider_aws.controllers.servicediscovery.namespace import TTL, ZONE_PERMISSIONS, namespace_kind

kind = namespace_kind(
    PublicDNSNamespace,
    "DNS_PUBLIC",
    create="create_public_dns_namespace",
    update="update_public_dns_namespace",
    fields=["description", TTL],
    permissions=ZONE_PERMISSIONS,
)
