from apis.s3.bucket_policy import BucketPolicy
from provider_aws.aws.declare import IGNORE, AwsKind, Context, Delete, Failure, InSpec, Json, Listing, uses
from provider_aws.controllers.s3.shared import in_region, own_account, structured_policy, wanted_policy_text


@uses("get_bucket_policy", shape="GetBucketPolicyOutput")
async def _read(ctx: Context) -> Json | None:
    if not ctx.spec.get("bucketName"):
        return None
    return await ctx.call("get_bucket_policy", **ctx.address("get_bucket_policy"))


@uses("put_bucket_policy", fields=["policy", "rawPolicy"])
async def _put(ctx: Context) -> None:
    if not (ctx.spec.get("rawPolicy") or ctx.spec.get("policy")):
        raise Failure("spec.forProvider needs policy or rawPolicy")
    text = ctx.spec.get("rawPolicy") or wanted_policy_text(ctx)
    await ctx.call("put_bucket_policy", **ctx.address("put_bucket_policy"), Policy=text)


kind = AwsKind(
    api=BucketPolicy,
    service="s3",
    naming=InSpec(),
    address=own_account,
    claim=lambda ctx: f"s3/BucketPolicy/{ctx.spec.get('bucketName')}",
    binding=True,
    read=_read,
    not_found={"NoSuchBucketPolicy", "NoSuchBucket"},
    derive={
        "rawPolicy": lambda ctx: ctx.item.get("Policy"),
        "policy": lambda ctx: None if ctx.spec.get("rawPolicy") else structured_policy(ctx),
    },
    wanted={
        "rawPolicy": lambda ctx: ctx.spec.get("rawPolicy") or None,
        "policy": lambda ctx: IGNORE if ctx.spec.get("rawPolicy") else ctx.spec.get("policy"),
    },
    create=_put,
    update=[_put],
    busy_errors={"OperationAborted"},
    delete=Delete("delete_bucket_policy"),
    listing=Listing(
        "list_buckets", "Buckets", params=in_region, identity=lambda bucket: {"bucketName": bucket["Name"]}
    ),
)
