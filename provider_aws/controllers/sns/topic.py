from apis.sns.topic import Topic
from provider_aws.aws.declare import IGNORE, AwsKind, Context, Delete, Derived, Json, Listing, Tags, uses
from provider_aws.controllers.sns.attributes import attribute_of, attributes

_SETTINGS = ("deliveryPolicy", "displayName", "kmsMasterKeyId", "policy")


@uses("get_topic_attributes", fields=[*_SETTINGS, "fifoTopic", "name"])
async def _read(ctx: Context) -> Json:
    reply = await ctx.call("get_topic_attributes", TopicArn=ctx.name)
    return {**reply.get("Attributes", {}), "Name": ctx.name.rpartition(":")[2]}


@uses("create_topic", fields=[*_SETTINGS, "fifoTopic"])
async def _create(ctx: Context) -> str:
    given = attributes(ctx, _SETTINGS) | ({"FifoTopic": "true"} if ctx.spec.get("fifoTopic") else {})
    reply = await ctx.call("create_topic", **ctx.create_request("create_topic"), Attributes=given or None)
    return str(reply["TopicArn"])


@uses("set_topic_attributes", fields=_SETTINGS)
async def _set_attributes(ctx: Context) -> None:
    for field in filter(ctx.changes, _SETTINGS):
        await ctx.call(
            "set_topic_attributes", TopicArn=ctx.name, AttributeName=attribute_of(field), AttributeValue=ctx.spec[field]
        )


kind = AwsKind(
    api=Topic,
    service="sns",
    naming=Derived(lambda ctx: ctx.arn(ctx.spec["name"])),
    id=["TopicArn", "ResourceArn"],
    read=_read,
    not_found={"NotFound", "ResourceNotFound"},
    wanted={"policy": lambda ctx: ctx.spec.get("policy") or IGNORE},  # A topic cannot be without one.
    create=_create,
    update=[_set_attributes],
    busy_errors={"ConcurrentAccess"},
    delete=Delete("delete_topic"),
    tags=Tags("tag_resource", "untag_resource", "list_tags_for_resource"),
    listing=Listing("list_topics", "Topics", "TopicArn"),
)
