from apis.iot.policy import Policy
from provider_aws.aws.declare import AwsKind, Context, Create, Describe, Failure, Listing, Tags, by_arn, uses

_MOST_VERSIONS = 5


async def _delete_old_versions(ctx: Context, keep: int) -> None:
    old = await ctx.items("list_policy_versions", "policyVersions[?!isDefaultVersion].versionId", policyName=ctx.name)
    for version in sorted(old, key=int, reverse=True)[keep:]:
        await ctx.call("delete_policy_version", policyName=ctx.name, policyVersionId=version)


@uses("list_policy_versions", "delete_policy_version", "create_policy_version", fields=["policyDocument"])
async def _add_version(ctx: Context) -> None:
    await _delete_old_versions(ctx, keep=_MOST_VERSIONS - 2)
    await ctx.call(
        "create_policy_version", **ctx.request("create_policy_version", ["policyDocument"]), setAsDefault=True
    )


@uses("list_targets_for_policy", "list_policy_versions", "delete_policy_version", "delete_policy")
async def _delete(ctx: Context) -> None:
    # Somebody else attached it, and detaching it would cut their devices off.
    if targets := (await ctx.call("list_targets_for_policy", policyName=ctx.name)).get("targets"):
        raise Failure(f"the policy must first be detached from its targets, such as {targets[0]}")
    await _delete_old_versions(ctx, keep=0)
    await ctx.call("delete_policy", policyName=ctx.name)


kind = AwsKind(
    api=Policy,
    service="iot",
    id="policyName",
    read=Describe("get_policy"),
    not_found={"ResourceNotFoundException"},
    create=Create("create_policy"),
    update=[_add_version],
    revising={"create_policy_version"},
    delete=_delete,
    tags=Tags("tag_resource", "untag_resource", "list_tags_for_resource", target=by_arn("resourceArn", "policyArn")),
    listing=Listing("list_policies", "policies", "policyName"),
    permissions=["kms:Decrypt"],  # For an account that encrypts its IoT data with a customer managed key.
)
