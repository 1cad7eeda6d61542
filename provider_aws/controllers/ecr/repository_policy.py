from typing import Any

from apis.ecr.repository_policy import RepositoryPolicy
from apis.statements import policy_structure, policy_text
from provider_aws.aws.declare import IGNORE, AwsKind, Context, Delete, Failure, InSpec, Json, Listing, uses


def _spelt_out(principal: Json) -> Json:
    raw = principal.get("raw")
    if not raw:
        return principal
    if any(value for name, value in principal.items() if name != "raw"):  # `*` would open what the others limit.
        raise ValueError("a principal that has raw can have no other field")
    return {"allowAnon": True} if raw == "*" else {"awsPrincipals": [{"awsAccountId": raw}]}


def _wanted_structure(ctx: Context) -> Any:
    if ctx.spec.get("rawPolicy") or "policy" not in ctx.spec:
        return IGNORE
    try:
        statements = [
            each | {name: _spelt_out(each[name]) for name in ("principal", "notPrincipal") if name in each}
            for each in ctx.spec["policy"].get("statements", ())
        ]
        policy_text(policy := ctx.spec["policy"] | {"statements": statements})
    except ValueError as error:
        raise Failure(f"spec.forProvider.policy: {error}") from None
    return policy


def _present_structure(ctx: Context) -> Json | None:
    text = ctx.item.get("policyText")
    return policy_structure(text) if text and "policy" in ctx.spec else None


@uses("get_repository_policy", shape="GetRepositoryPolicyResponse")
async def _read(ctx: Context) -> Json | None:
    if not ctx.spec.get("repositoryName"):
        return None
    return await ctx.call("get_repository_policy", **ctx.address("get_repository_policy"))


@uses("set_repository_policy", fields=["policy", "rawPolicy"])
async def _set(ctx: Context) -> None:
    if not (ctx.spec.get("rawPolicy") or ctx.spec.get("policy")):
        raise Failure("spec.forProvider needs policy or rawPolicy")
    text = ctx.spec.get("rawPolicy") or policy_text(_wanted_structure(ctx))
    await ctx.call("set_repository_policy", **ctx.request("set_repository_policy", ["force"]), policyText=text)


def _claim(ctx: Context) -> str:
    registry = ctx.spec.get("registryId") or ctx.account
    return f"{ctx.region}/ecr/RepositoryPolicy/{registry}/{ctx.spec.get('repositoryName')}"


kind = AwsKind(
    api=RepositoryPolicy,
    service="ecr",
    naming=InSpec(),
    claim=_claim,
    binding=True,
    read=_read,
    not_found={"RepositoryPolicyNotFoundException", "RepositoryNotFoundException"},
    derive={"policy": _present_structure},
    wanted={"rawPolicy": lambda ctx: ctx.spec.get("rawPolicy") or None, "policy": _wanted_structure},
    create=_set,
    update=[_set],
    delete=Delete("delete_repository_policy"),
    listing=Listing("describe_repositories", "repositories", params=lambda _: {"maxResults": 1000}),
)
