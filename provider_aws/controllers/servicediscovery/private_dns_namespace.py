from apis.servicediscovery.private_dns_namespace import PrivateDNSNamespace
from provider_aws.controllers.servicediscovery.namespace import TTL, ZONE_PERMISSIONS, namespace_kind

kind = namespace_kind(
    PrivateDNSNamespace,
    "DNS_PRIVATE",
    create="create_private_dns_namespace",
    update="update_private_dns_namespace",
    fields=["description", TTL],
    permissions=[*ZONE_PERMISSIONS, "ec2:DescribeRegions", "ec2:DescribeVpcs"],
)
