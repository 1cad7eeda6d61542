from apis.iam.role import Role
from provider_aws.aws.declare import AwsKind, ByListing, Create, Delete, Describe, Listing, Named, Patch, Tags
from provider_aws.controllers.iam import bulk_reads
from provider_aws.controllers.iam.emptying import empty_role
from provider_aws.controllers.iam.shared import (
    NOT_FOUND,
    boundary_if_any,
    boundary_step,
    largest_pages,
    name_in_any_case,
)

kind = AwsKind(
    api=Role,
    service="iam",
    naming=Named(unique=True),
    id="RoleName",
    claim=name_in_any_case,
    read=Describe("get_role", "Role"),
    not_found=NOT_FOUND,
    create=Create("create_role", params=boundary_if_any),
    update=[
        Patch("update_role", ["description", "maxSessionDuration"], whole=True),
        boundary_step("role"),
        Patch("update_assume_role_policy", ["assumeRolePolicyDocument"]),
    ],
    delete=Delete("delete_role"),
    not_empty={"DeleteConflict"},
    empty=empty_role,
    tags=Tags("tag_role", "untag_role"),
    connection=lambda ctx: {"arn": ctx.item.get("Arn")},
    listing=Listing(
        "list_roles",
        "Roles",
        "RoleName",
        params=largest_pages,
        skip=lambda role: role["Path"].startswith(("/aws-service-role/", "/aws-reserved/")),
    ),
    batch=ByListing(omits=["tags", "permissionsBoundary", "roleLastUsed"]),
    bulk_reads=[bulk_reads.ROLES],
)
