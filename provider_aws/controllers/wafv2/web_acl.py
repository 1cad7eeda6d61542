from collections.abc import AsyncIterator
from typing import Any

from apis.wafv2.web_acl import WebACL
from provider_aws.aws.declare import AwsKind, Constraint, Context, Json, Listing, Tags, excludes, uses
from provider_aws.controllers.changed_members import changed_members
from provider_aws.controllers.wafv2 import associations, rules
from provider_aws.controllers.wafv2.shared import summaries

_NOT_FOUND = {"WAFNonexistentItemException"}
_CLOUDFRONT_REGION = "us-east-1"
_RULES = ["rules", "rulesJSON"]
_SETTINGS = [
    "associationConfig",
    "captchaConfig",
    "challengeConfig",
    "customResponseBodies",
    "defaultAction",
    "description",
    "tokenDomains",
    "visibilityConfig",
]


class _BothScopes(Listing):
    async def pages(self, ctx: Context, **params: Any) -> AsyncIterator[list[Any]]:
        for scope in ["REGIONAL", *(["CLOUDFRONT"] if ctx.region == _CLOUDFRONT_REGION else [])]:
            async for page in summaries(ctx, scope):
                yield [summary | {"Scope": scope} for summary in page]


async def _get(ctx: Context, acl_id: str | None) -> Json | None:
    reply = acl_id and await ctx.attempt("get_web_acl", _NOT_FOUND, **ctx.address("get_web_acl"), Id=acl_id)
    return {**reply.get("WebACL", {}), "LockToken": reply.get("LockToken")} if reply else None


@uses("get_web_acl", "list_web_acls", shape="WebACL")
async def _read(ctx: Context) -> Json | None:
    """WAF needs the id beside the name. The status remembers it, which saves the listing."""
    if (known := await _get(ctx, ctx.managed.at_provider.get("id"))) and known.get("Name") == ctx.name:
        return known
    async for page in summaries(ctx, ctx.spec["scope"]):
        for summary in page:
            if summary.get("Name") == ctx.name:
                return await _get(ctx, summary.get("Id"))
    return None


@uses("create_web_acl", fields=_RULES)
async def _create(ctx: Context) -> None:
    request = ctx.create_request("create_web_acl", omit=_RULES)
    request["Rules"] = rules.to_send(ctx, ctx.shape("create_web_acl", "Rules"))
    await ctx.call("create_web_acl", **_without_empty(request))


@uses("update_web_acl", fields=[*_SETTINGS, *_RULES])
async def _update(ctx: Context) -> None:
    """The call replaces everything, so what has not changed is sent as WAF has it."""
    members, changed = ctx.shape("update_web_acl").members, {name.lower() for name in _SETTINGS if ctx.changes(name)}
    request = {name: value for name, value in ctx.item.items() if name in members and name.lower() not in changed}
    request |= changed_members(ctx, "update_web_acl", _SETTINGS) | ctx.address("update_web_acl")
    if ctx.changes(*_RULES):
        request["Rules"] = rules.to_send(ctx, members["Rules"])
    await ctx.call("update_web_acl", **_without_empty(request))


def _without_empty(request: Json) -> Json:
    """WAF reports an empty description, and refuses one. It takes an empty list of rules."""
    return {name: value for name, value in request.items() if value or name == "Rules"}


@uses("list_resources_for_web_acl", "disassociate_web_acl", "delete_web_acl")
async def _delete(ctx: Context) -> None:
    await associations.release(ctx)
    await ctx.call(
        "delete_web_acl", **ctx.address("delete_web_acl"), Id=ctx.item["Id"], LockToken=ctx.item["LockToken"]
    )


kind = AwsKind(
    api=WebACL,
    service="wafv2",
    id="Name",
    read=_read,
    not_found=_NOT_FOUND,
    details=[associations.read],
    derive={"rules": rules.as_fields, "rulesJSON": rules.as_json},
    constraints=[
        excludes("rules", "rulesJSON"),
        excludes("rulesJSON", "rules"),
        Constraint(
            associations.FIELD,
            lambda ctx: ctx.spec.get(associations.FIELD) and ctx.spec["scope"] != "REGIONAL",
            "needs the scope REGIONAL; a CloudFront distribution names its web ACL itself",
        ),
    ],
    create=_create,
    update=[_update, associations.update],
    # Not WAFUnavailableEntityException: it also answers a wrong ARN, which no waiting mends.
    busy_errors={"WAFOptimisticLockException"},
    delete=_delete,
    tags=Tags(
        "tag_resource",
        "untag_resource",
        "list_tags_for_resource",
        # botocore cannot page the tags, and the largest page holds all that a resource can have.
        lambda ctx: {"ResourceARN": ctx.item.get("ARN"), "Limit": 100},
        at="TagInfoForResource.TagList",
    ),
    listing=_BothScopes("list_web_acls", "WebACLs", "Name", skip_read=lambda acl: acl.get("ManagedByFirewallManager")),
    permissions=associations.PERMISSIONS,
)
