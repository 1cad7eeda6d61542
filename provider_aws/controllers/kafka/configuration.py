from apis.kafka.configuration import Configuration
from provider_aws.aws.declare import (
    Assigned,
    AwsError,
    AwsKind,
    ByListing,
    Context,
    Create,
    Delete,
    InListing,
    Json,
    Listing,
    Patch,
    States,
    search,
    uses,
)


def _aws_name(ctx: Context) -> str:
    """The configuration's name. The external name is that name before the create, and an ARN that holds it after."""
    return (
        ctx.name.split("/")[1] if ctx.name.startswith("arn:") and "/" in ctx.name else ctx.name or ctx.managed.id.name
    )


@uses("describe_configuration", shape="DescribeConfigurationResponse")
async def _read(ctx: Context) -> Json | None:
    if not ctx.name.startswith("arn:"):
        return None
    try:
        return await ctx.call("describe_configuration", Arn=ctx.name)
    except AwsError as error:
        if error.code == "BadRequestException" and "does not exist" in error.message:  # MSK's "not found".
            return None
        raise


@uses("describe_configuration_revision", fields=["properties"])
async def _latest_properties(ctx: Context) -> Json:
    if not (revision := search("LatestRevision.Revision", ctx.item)):
        return {}
    reply = await ctx.call("describe_configuration_revision", Arn=ctx.name, Revision=revision)
    return {"Properties": reply.get("ServerProperties", b"").decode(errors="replace").splitlines()}


def _file(ctx: Context) -> Json:
    return {"ServerProperties": "\n".join(ctx.spec["properties"]).encode()}


kind = AwsKind(
    api=Configuration,
    service="kafka",
    naming=Assigned(InListing("Name", _aws_name), must_be_absent=True),
    id="Arn",
    read=_read,
    not_found={"NotFoundException"},
    details=[_latest_properties],
    health=States(
        "State", available={"ACTIVE"}, deleting={"DELETING"}, failed={"DELETE_FAILED"}, remedy="delete it again"
    ),
    create=Create(
        "create_configuration",
        name="Arn",
        fields=["properties"],
        params=lambda ctx: _file(ctx) | {"Name": _aws_name(ctx)},
    ),
    update=[Patch("update_configuration", ["description", "properties"], whole=True, params=_file)],
    revising={"update_configuration"},
    delete=Delete("delete_configuration"),
    listing=Listing("list_configurations", "Configurations", "Arn"),
    batch=ByListing(),
)
