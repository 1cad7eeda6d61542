from apis.lambda_.function import Function
from provider_aws.aws.declare import (
    AwsKind,
    Context,
    Create,
    Delete,
    Detail,
    Failure,
    Health,
    Json,
    Listing,
    Patch,
    Put,
    States,
    Tags,
    by_arn,
    search,
    uses,
)
from provider_aws.controllers.key_arn import key_arn

_CONFIGURATION = (
    "deadLetterConfig",
    "description",
    "environment",
    "ephemeralStorage",
    "fileSystemConfigs",
    "handler",
    "imageConfig",
    "kmsKeyARN",
    "layers",
    "memorySize",
    "role",
    "runtime",
    "snapStart",
    "timeout",
    "tracingConfig",
    "vpcConfig",
)
_STATES = States("State", available={"Active"}, creating={"Pending"}, deleting={"Deleting"}, message="StateReason")


@uses("get_function", shape="FunctionConfiguration")
async def _read(ctx: Context) -> Json:
    reply = await ctx.call("get_function", FunctionName=ctx.name)
    return {**reply.get("Configuration", {}), "Code": reply.get("Code"), "Tags": reply.get("Tags")}


def _health(ctx: Context) -> Health:
    item, update = ctx.item, ctx.item.get("LastUpdateStatus")
    is_idle = (item.get("State"), item.get("StateReasonCode")) == ("Inactive", "Idle")  # A call wakes it.
    health = Health() if is_idle else _STATES(ctx)
    failure = f"the last update failed: {item.get('LastUpdateStatusReason')}" if update == "Failed" else ""
    return health._replace(busy=health.busy or update == "InProgress", message=health.message or failure)


def _environment(ctx: Context) -> Json | None:
    """Lambda answers without the variables if it cannot decrypt them, which must not pass for having none."""
    error = search("Environment.Error", ctx.item)
    if error and "environment" in ctx.spec and not ctx.managed.deleting:
        raise Failure(f"cannot read the environment: {error.get('ErrorCode')}: {error.get('Message')}")
    return ctx.item.get("Environment")


def _is_published(ctx: Context) -> bool | None:
    """A version is due once the function has changed since the last one, or since we first saw it."""
    modified, is_wanted = ctx.item.get("LastModified"), ctx.spec.get("publish")
    published = ctx.notes.setdefault("published", modified if is_wanted else "")
    return bool(published == modified) if is_wanted else None


@uses("publish_version", fields=["publish"])
async def _publish(ctx: Context) -> None:
    await ctx.call("publish_version", FunctionName=ctx.name)
    ctx.notes["published"] = ctx.item.get("LastModified")


@uses("update_function_code", fields=["code", "architectures"])
async def _deploy(ctx: Context) -> None:
    request = ctx.request("update_function_code", within="code", values=ctx.merged)
    await ctx.call("update_function_code", **request, Architectures=ctx.spec.get("architectures") or None)


def _key_and_network(ctx: Context) -> Json:
    params: Json = {"KMSKeyArn": key_arn(ctx, "kmsKeyARN")} if ctx.changes("kmsKeyARN") else {}
    if ctx.changes("vpcConfig"):  # It is replaced whole.
        network = ctx.request("update_function_configuration", ["vpcConfig"], values=ctx.merged)["VpcConfig"]
        allows_ipv6 = bool(network.get("SubnetIds") and search("VpcConfig.Ipv6AllowedForDualStack", ctx.item))
        params["VpcConfig"] = network | {"Ipv6AllowedForDualStack": allows_ipv6 or None}
    return params


kind = AwsKind(
    api=Function,
    service="lambda",
    id="FunctionName",
    read=_read,
    not_found={"ResourceNotFoundException"},
    details=[Detail("get_function_code_signing_config", fields=["codeSigningConfigARN"])],
    derive={"code": lambda ctx: ctx.item.get("Code"), "environment": _environment, "publish": _is_published},
    health=_health,
    create=Create(
        "create_function",
        params=lambda ctx: {
            "KMSKeyArn": key_arn(ctx, "kmsKeyARN") or None,
            "CodeSigningConfigArn": ctx.spec.get("codeSigningConfigARN") or None,
        },
    ),
    update=[
        Put(
            "put_function_code_signing_config",
            "codeSigningConfigARN",
            member="CodeSigningConfigArn",
            delete="delete_function_code_signing_config",
        ),
        _deploy,
        Patch("update_function_configuration", _CONFIGURATION, params=_key_and_network),
        _publish,
    ],
    busy_errors={"ResourceConflictException"},
    delete=Delete("delete_function"),
    tags=Tags("tag_resource", "untag_resource", target=by_arn("Resource", "FunctionArn")),
    listing=Listing("list_functions", "Functions", "FunctionName"),  # It lacks the state, so it is no batch.
    permissions=[
        "ec2:DescribeSecurityGroups",
        "ec2:DescribeSubnets",
        "ec2:DescribeVpcs",
        "ecr:BatchGetImage",
        "ecr:GetDownloadUrlForLayer",
        "elasticfilesystem:DescribeMountTargets",
        "iam:PassRole",
        "kms:CreateGrant",
        "kms:Decrypt",
        "kms:DescribeKey",
        "kms:Encrypt",
        "lambda:GetLayerVersion",
        "lambda:ListTags",
        "s3:GetObject",
        "s3:GetObjectVersion",
    ],
)
