from apis.iam.policy import Policy
from provider_aws.aws.declare import (
    AwsKind,
    ByListing,
    Context,
    Create,
    Derived,
    Describe,
    Detail,
    Json,
    Listing,
    Tags,
    tags_by_arn,
    uses,
)
from provider_aws.controllers.iam import bulk_reads
from provider_aws.controllers.iam.shared import NOT_FOUND

_MOST_VERSIONS = 5


class _Document(Detail):
    async def __call__(self, ctx: Context, /) -> Json:
        known = bulk_reads.known_version(ctx)
        return {"PolicyDocument": known["PolicyDocument"]} if known else await super().__call__(ctx)


async def _delete_old_versions(ctx: Context, keep: int) -> None:
    versions = await ctx.items("list_policy_versions", "Versions[?!IsDefaultVersion]", PolicyArn=ctx.name)
    for version in sorted(versions, key=lambda each: -int(each["VersionId"].removeprefix("v")))[keep:]:
        await ctx.call("delete_policy_version", PolicyArn=ctx.name, VersionId=version["VersionId"])


@uses("list_policy_versions", "delete_policy_version", "create_policy_version", fields=["document"])
async def _add_version(ctx: Context) -> None:
    await _delete_old_versions(ctx, keep=_MOST_VERSIONS - 2)
    await ctx.call("create_policy_version", PolicyArn=ctx.name, PolicyDocument=ctx.spec["document"], SetAsDefault=True)


@uses("list_policy_versions", "delete_policy_version", "delete_policy")
async def _delete(ctx: Context) -> None:
    await _delete_old_versions(ctx, keep=0)
    await ctx.call("delete_policy", PolicyArn=ctx.name)


kind = AwsKind(
    api=Policy,
    service="iam",
    naming=Derived(lambda ctx: ctx.arn(f"policy{ctx.spec.get('path') or '/'}{ctx.spec['name']}")),
    id="PolicyArn",
    read=Describe("get_policy", "Policy"),
    not_found=NOT_FOUND,
    details=[
        _Document(
            "get_policy_version",
            "PolicyVersion.Document",
            into="PolicyDocument",
            fields=["document"],
            params=lambda ctx: {"VersionId": ctx.item.get("DefaultVersionId")},
        )
    ],
    create=Create("create_policy", name="Policy.Arn"),
    update=[_add_version],
    revising={"create_policy_version"},
    delete=_delete,
    tags=Tags("tag_policy", "untag_policy"),
    listing=Listing("list_policies", "Policies", "Arn", params=lambda _: {"Scope": "Local", "MaxItems": 1000}),
    batch=ByListing(omits=["tags", "description"]),
    bulk_reads=[bulk_reads.DEFAULT_VERSIONS, tags_by_arn(lambda ctx: ctx.name)],
)
