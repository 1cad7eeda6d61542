from apis.iam.user import User
from provider_aws.aws.declare import AwsKind, ByListing, Create, Delete, Describe, Listing, Named, Patch, Tags
from provider_aws.controllers.iam.shared import (
    NOT_FOUND,
    boundary_if_any,
    boundary_step,
    largest_pages,
    name_in_any_case,
)

kind = AwsKind(
    api=User,
    service="iam",
    naming=Named(unique=True),
    id="UserName",
    claim=name_in_any_case,
    read=Describe("get_user", "User"),
    not_found=NOT_FOUND,
    create=Create("create_user", params=boundary_if_any),
    update=[Patch("update_user", ["path"]), boundary_step("user")],
    busy_errors={"EntityTemporarilyUnmodifiable", "ConcurrentModification"},
    delete=Delete("delete_user"),
    tags=Tags("tag_user", "untag_user"),
    listing=Listing("list_users", "Users", "UserName", params=largest_pages),
    batch=ByListing(omits=["tags", "permissionsBoundary"]),
)
