from apis.iam.group import Group
from provider_aws.aws.declare import AwsKind, ByListing, Create, Delete, Describe, Listing, Named, Patch
from provider_aws.controllers.iam.shared import NOT_FOUND, largest_pages, name_in_any_case

kind = AwsKind(
    api=Group,
    service="iam",
    naming=Named(unique=True),
    id="GroupName",
    claim=name_in_any_case,
    read=Describe("get_group", "Group"),
    not_found=NOT_FOUND,
    create=Create("create_group"),
    update=[Patch("update_group", ["path"])],
    delete=Delete("delete_group"),
    listing=Listing("list_groups", "Groups", "GroupName", params=largest_pages),
    batch=ByListing(),
)
