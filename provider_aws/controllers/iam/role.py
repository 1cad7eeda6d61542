from apis.iam.role import Role
from provider_aws.aws.declare import (
    AwsKind,
    ByListing,
    Create,
    Delete,
    Describe,
    Listing,
    Patch,
    Put,
    Tags,
)

kind = AwsKind(
    api=Role,
    service="iam",
    id="RoleName",
    claim=lambda ctx: f"iam/Role/{ctx.name.lower()}",
    read=Describe("get_role", "Role"),
    not_found={"NoSuchEntity"},
    create=Create(
        "create_role", params=lambda ctx: {"PermissionsBoundary": ctx.spec.get("permissionsBoundary") or None}
    ),
    update=[
        Patch("update_role", ["description", "maxSessionDuration"], whole=True),
        Put(
            "put_role_permissions_boundary",
            "permissionsBoundary",
            member="PermissionsBoundary",
            delete="delete_role_permissions_boundary",
        ),
        Patch("update_assume_role_policy", ["assumeRolePolicyDocument"]),
    ],
    delete=Delete("delete_role"),
    tags=Tags("tag_role", "untag_role"),
    connection=lambda ctx: {"arn": ctx.item.get("Arn")},
    listing=Listing(
        "list_roles",
        "Roles",
        "RoleName",
        params=lambda _: {"MaxItems": 1000},
        skip=lambda role: role["Path"].startswith(("/aws-service-role/", "/aws-reserved/")),
    ),
    batch=ByListing(omits=["tags", "permissionsBoundary", "roleLastUsed"]),
)
