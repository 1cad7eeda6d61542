"""A share has one permission for each type of resource in it. RAM adds the default of a type that is given none."""

from provider_aws.aws.declare import Context, Detail, uses

DETAIL = Detail("list_resource_share_permissions", "permissions", into="permissions", fields=["permissionARNs"])
_ATTACH, _DETACH = "associate_resource_share_permission", "disassociate_resource_share_permission"


def chosen(ctx: Context) -> list[str]:
    """The share's permissions, less the defaults that the spec does not name."""
    named, attached = ctx.spec.get("permissionARNs", ()), ctx.item.get("permissions") or ()
    kept = (each for each in attached if each.get("arn") in named or not each.get("isResourceTypeDefault"))
    return [each["arn"] for each in kept if "arn" in each]


@uses("get_permission", "list_permissions", _ATTACH, _DETACH, fields=["permissionARNs"])
async def update(ctx: Context) -> None:
    added, removed = ctx.added_and_removed("permissionARNs")
    by_type = {each.get("resourceType", "").lower(): each for each in ctx.item.get("permissions") or ()}
    for arn in added:
        resource_type = (await ctx.call("get_permission", permissionArn=arn))["permission"]["resourceType"]
        replaces = by_type.pop(resource_type.lower(), None) is not None
        await ctx.call(_ATTACH, resourceShareArn=ctx.name, permissionArn=arn, replace=replaces)
    for old in (each for each in by_type.values() if each.get("arn") in removed):
        # A permission cannot be taken off while the share has resources of its type, but it can be replaced.
        default = "permissions[?isResourceTypeDefault].arn"
        if defaults := await ctx.items("list_permissions", default, resourceType=old["resourceType"]):
            await ctx.call(_ATTACH, resourceShareArn=ctx.name, permissionArn=defaults[0], replace=True)
        else:
            await ctx.call(_DETACH, resourceShareArn=ctx.name, permissionArn=old["arn"])
