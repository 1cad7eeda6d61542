from apis.firehose.delivery_stream import DeliveryStream
from provider_aws.aws.declare import (
    AwsKind,
    Constraint,
    Context,
    Create,
    Delete,
    Describe,
    Health,
    Listing,
    States,
    Tags,
)
from provider_aws.controllers.firehose.delivery_stream import destination, encryption

_STATES = States(
    "DeliveryStreamStatus",
    available={"ACTIVE"},
    creating={"CREATING"},
    deleting={"DELETING"},
    failed={"CREATING_FAILED", "DELETING_FAILED"},
    message="FailureDescription.Details",
)


def _health(ctx: Context) -> Health:
    health = _STATES(ctx)
    return health._replace(busy=health.busy or encryption.is_changing(ctx))


kind = AwsKind(
    api=DeliveryStream,
    service="firehose",
    id="DeliveryStreamName",
    read=Describe("describe_delivery_stream", "DeliveryStreamDescription"),
    not_found={"ResourceNotFoundException"},
    derive={**destination.DERIVED, **encryption.DERIVED},
    wanted=encryption.WANTED,
    health=_health,
    constraints=[
        *destination.CONSTRAINTS,
        # Whoever meant to adopt the stream of that name would get a second one.
        Constraint(
            "deliveryStreamName",
            lambda ctx: ctx.spec.get("deliveryStreamName") not in (None, ctx.name),
            "is not the external name, which names the stream; set it and crossplane.io/external-name to the same",
            at="create",
        ),
    ],
    create=Create("create_delivery_stream", params=encryption.members, fields=["kmsKeyARN"]),
    update=[destination.update, encryption.update],
    update_has_ended=encryption.has_ended,
    busy_errors={"ConcurrentModificationException", "ResourceInUseException"},
    delete=Delete("delete_delivery_stream"),
    tags=Tags(
        "tag_delivery_stream",
        "untag_delivery_stream",
        "list_tags_for_delivery_stream",
        target=lambda ctx: {"DeliveryStreamName": ctx.name, "Limit": 50},
    ),
    connection=lambda ctx: {"arn": ctx.item["DeliveryStreamARN"], "name": ctx.name},
    # The call has no page token, and by default lists only ten.
    listing=Listing("list_delivery_streams", "DeliveryStreamNames", "@", params=lambda _: {"Limit": 10_000}),
    permissions=["iam:GetRole", "iam:PassRole", "kms:CreateGrant", "kms:DescribeKey", "kms:RevokeGrant"],
)
