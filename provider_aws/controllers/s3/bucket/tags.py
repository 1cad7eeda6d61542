from collections.abc import Collection, Mapping

from provider_aws.aws.declare import Context, Json
from provider_aws.aws.models import Shape
from provider_aws.aws.tags import tag_map


class BucketTags:
    """S3 replaces the whole set, so the tags of others are sent back with ours."""

    field = "tagging.tagSet"
    calls = ("get_bucket_tagging", "put_bucket_tagging", "delete_bucket_tagging")
    is_in_item = False

    async def read(self, ctx: Context) -> dict[str, str]:
        reply = await ctx.attempt("get_bucket_tagging", ["NoSuchTagSet"], **ctx.address("get_bucket_tagging"))
        return tag_map(reply and reply.get("TagSet"))

    async def write(self, ctx: Context, put: Mapping[str, str], remove: Collection[str]) -> None:
        tags = await self.read(ctx) | dict(put)
        if pairs := [{"Key": key, "Value": value} for key, value in tags.items() if key not in remove]:
            await ctx.call("put_bucket_tagging", **ctx.address("put_bucket_tagging"), Tagging={"TagSet": pairs})
        else:
            await ctx.call("delete_bucket_tagging", **ctx.address("delete_bucket_tagging"))

    def add_to_create(self, request: Json, shape: Shape, tags: Mapping[str, str]) -> None:
        """Tags in a create need s3:TagResource, which older IAM policies lack, so they follow in an update."""
