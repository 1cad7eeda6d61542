"""One listing shows every role's tags, boundary, inline policies and attachments. A policy's versions never change."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from provider_aws.aws.declare import BULK_TAGS, BulkRead, Context, Json
from provider_aws.aws.schema.tags import tag_map

_DETAILS = "get_account_authorization_details"
_MEMBERS_FOR_A_PAGE = 10  # Its pages are slow, so it stops where the account has far more roles than the group.
_READS_AT_ONCE = 8


def from_role_details(
    role_of: Callable[[Context], str], pick: Callable[[Context, Json], Json | None], **more: Any
) -> BulkRead:
    """`pick` takes a member's part from the details of its role."""

    async def read(members: Sequence[Context]) -> list[Json | None]:
        names, roles, pages = {role_of(each).lower() for each in members}, dict[str, Json](), 0
        async for page in members[0].pages(_DETAILS, Filter=["Role"], MaxItems=1000):
            listed = ((each.get("RoleName", "").lower(), each) for each in page.get("RoleDetailList", ()))
            roles |= {name: role for name, role in listed if name in names}
            pages += 1
            if len(roles) == len(names) or pages * _MEMBERS_FOR_A_PAGE >= len(members):
                break
        return [pick(each, role) if (role := roles.get(role_of(each).lower())) else None for each in members]

    return BulkRead(read, calls=[_DETAILS], **more)


def _rest_of_a_role(_: Context, role: Json) -> Json:
    return {BULK_TAGS: tag_map(role.get("Tags")), "PermissionsBoundary": role.get("PermissionsBoundary")}


def _inline_policy(ctx: Context, role: Json) -> Json | None:
    policies = (each for each in role.get("RolePolicyList", ()) if each.get("PolicyName") == ctx.name)
    return next((each | {"RoleName": role["RoleName"]} for each in policies), None)


def _attachment(ctx: Context, role: Json) -> Json | None:
    wanted = ctx.spec.get("policyArn", "").lower()
    return next(
        (it for it in role.get("AttachedManagedPolicies", ()) if it.get("PolicyArn", "").lower() == wanted), None
    )


def _version(policy: Json) -> tuple[Any, ...]:
    return policy.get("PolicyId"), policy.get("DefaultVersionId"), policy.get("UpdateDate")


def known_version(ctx: Context) -> Json | None:
    """The description and document of the policy in `ctx.item`, if its default version has been read before."""
    version, content = ctx.session.account.unchanging.get(ctx.name, (None, None))
    return content if version == _version(ctx.item) else None


async def _default_versions(members: Sequence[Context]) -> list[Json | None]:
    """Only a policy that is new, or has another default version, is read. IAM cannot edit a description either."""
    known, slots = members[0].session.account.unchanging, asyncio.Semaphore(_READS_AT_ONCE)

    async def of(ctx: Context) -> Json | None:
        if not known_version(ctx):
            async with slots:
                policy = await ctx.attempt("get_policy", ctx.kind.not_found, PolicyArn=ctx.name)
                request = {"PolicyArn": ctx.name, "VersionId": ctx.item.get("DefaultVersionId")}
                reply = await ctx.attempt("get_policy_version", ctx.kind.not_found, **request)
            if not (policy and reply):
                return None
            description, document = policy["Policy"].get("Description"), reply["PolicyVersion"]["Document"]
            known[ctx.name] = _version(ctx.item), {"Description": description, "PolicyDocument": document}
        return known[ctx.name][1]

    return await asyncio.gather(*map(of, members))


ROLES = from_role_details(lambda ctx: ctx.name, _rest_of_a_role, shows=["tags", "permissionsBoundary"])
INLINE_POLICIES = from_role_details(lambda ctx: ctx.spec.get("roleName", ""), _inline_policy, is_whole=True)
ATTACHMENTS = from_role_details(lambda ctx: ctx.spec.get("roleName", ""), _attachment, is_whole=True)
DEFAULT_VERSIONS = BulkRead(_default_versions, calls=["get_policy", "get_policy_version"], shows=["description"])
