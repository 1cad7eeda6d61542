from apis.cache.cache_subnet_group import CacheSubnetGroup
from provider_aws.aws.declare import AwsKind, ByListing, Create, Delete, Describe, Listing, Patch
from provider_aws.controllers.cache.shared import PERMISSIONS, cache_tags, claim

kind = AwsKind(
    api=CacheSubnetGroup,
    service="elasticache",
    id="CacheSubnetGroupName",
    claim=claim("CacheSubnetGroup"),
    read=Describe("describe_cache_subnet_groups", "CacheSubnetGroups[0]"),
    not_found={"CacheSubnetGroupNotFoundFault"},
    create=Create("create_cache_subnet_group"),
    update=[Patch("modify_cache_subnet_group", ["description", "subnetIds"])],
    busy_errors={"CacheSubnetGroupInUse"},
    delete=Delete("delete_cache_subnet_group"),
    tags=cache_tags(field=None),
    listing=Listing(
        "describe_cache_subnet_groups",
        "CacheSubnetGroups",
        "CacheSubnetGroupName",
        skip=lambda group: group.get("CacheSubnetGroupName") == "default",
    ),
    batch=ByListing(),
    permissions=PERMISSIONS,
)
