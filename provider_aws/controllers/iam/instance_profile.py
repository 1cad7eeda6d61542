from apis.iam.instance_profile import InstanceProfile
from provider_aws.aws.declare import AwsKind, ByListing, Context, Create, Describe, Listing, Tags, uses
from provider_aws.controllers.iam.shared import NOT_FOUND, largest_pages, name_in_any_case

_REMOVE = "remove_role_from_instance_profile"


async def _remove_role(ctx: Context) -> None:
    for role in ctx.item.get("Roles", ()):
        await ctx.attempt(_REMOVE, NOT_FOUND, InstanceProfileName=ctx.name, RoleName=role["RoleName"])


@uses("get_role", _REMOVE, "add_role_to_instance_profile", fields=["role"])
async def _set_role(ctx: Context) -> None:
    """A profile holds one role, so the old one must go first."""
    role = ctx.spec.get("role")
    if role and ctx.item.get("Roles"):
        await ctx.call("get_role", RoleName=role)  # A misspelt name must not leave running instances with no role.
    await _remove_role(ctx)
    if role:
        await ctx.call("add_role_to_instance_profile", InstanceProfileName=ctx.name, RoleName=role)


@uses(_REMOVE, "delete_instance_profile")
async def _delete(ctx: Context) -> None:
    await _remove_role(ctx)
    await ctx.call("delete_instance_profile", InstanceProfileName=ctx.name)


kind = AwsKind(
    api=InstanceProfile,
    service="iam",
    id="InstanceProfileName",
    claim=name_in_any_case,
    read=Describe("get_instance_profile", "InstanceProfile"),
    not_found=NOT_FOUND,
    create=Create("create_instance_profile"),
    update=[_set_role],
    delete=_delete,
    tags=Tags("tag_instance_profile", "untag_instance_profile"),
    listing=Listing("list_instance_profiles", "InstanceProfiles", "InstanceProfileName", params=largest_pages),
    batch=ByListing(omits=["tags"]),
    permissions=["iam:PassRole"],
)
