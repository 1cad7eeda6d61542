import base64

from apis.mq.configuration import Configuration
from provider_aws.aws.declare import (
    IGNORE,
    Assigned,
    AwsKind,
    ByListing,
    ByTag,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Tags,
    UpdateFailed,
    by_arn,
    search,
    uses,
)


@uses("describe_configuration_revision", fields=["data"], status=["latestRevisionData"])
async def _read_file(ctx: Context) -> Json:
    if not (revision := search("LatestRevision.Revision", ctx.item)):
        return {}
    reply = await ctx.call(
        "describe_configuration_revision", ConfigurationId=ctx.name, ConfigurationRevision=str(revision)
    )
    return {"Data": base64.b64decode(reply.get("Data", "")).decode(errors="replace")}


def _removal(warning: Json) -> str:
    place = ".".join(filter(None, [warning.get("ElementName"), warning.get("AttributeName")]))
    return f"{place} ({warning.get('Reason')})"


@uses("update_configuration", fields=["data", "description"])
async def _add_revision(ctx: Context) -> None:
    text = ctx.spec.get("data") or ctx.item["Data"]
    reply = await ctx.call(
        "update_configuration",
        **ctx.request("update_configuration", ["description"]),
        Data=base64.b64encode(text.encode()).decode(),
    )
    if warnings := reply.get("Warnings"):  # Sending it again would only add another such revision.
        raise UpdateFailed(f"Amazon MQ stored the file without {', '.join(map(_removal, warnings))}")


kind = AwsKind(
    api=Configuration,
    service="mq",
    naming=Assigned(ByTag()),
    id="ConfigurationId",
    read=Describe("describe_configuration"),
    not_found={"NotFoundException"},
    details=[_read_file],
    wanted={"data": lambda ctx: ctx.spec.get("data") or IGNORE},
    create=Create("create_configuration", name="Id"),
    update=[_add_revision],
    revising={"update_configuration"},
    delete=Delete("delete_configuration"),
    tags=Tags("create_tags", "delete_tags", target=by_arn("ResourceArn", "Arn")),
    listing=Listing("list_configurations", "Configurations", "Id"),
    batch=ByListing(),
)
