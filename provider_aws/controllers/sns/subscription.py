from typing import Any

from apis.sns.subscription import Subscription
from provider_aws.aws.declare import (
    IGNORE,
    Assigned,
    AwsKind,
    Context,
    Create,
    Delete,
    Health,
    Json,
    Listing,
    Phase,
    uses,
)
from provider_aws.controllers.sns.attributes import attribute_of, attributes

_SETTINGS = ("deliveryPolicy", "rawMessageDelivery", "redrivePolicy", "filterPolicy", "filterPolicyScope")
_CLEARED = {"deliveryPolicy": "", "rawMessageDelivery": "false", "filterPolicy": "{}"}


@uses("get_subscription_attributes", fields=[*_SETTINGS, "endpoint", "protocol", "topicArn"])
async def _read(ctx: Context) -> Json:
    reply = await ctx.call("get_subscription_attributes", SubscriptionArn=ctx.name)
    return dict(reply.get("Attributes", {}))


def _is_pending(ctx: Context) -> bool:
    return bool(ctx.item.get("PendingConfirmation", "").lower() == "true")


def _health(ctx: Context) -> Health:
    if not _is_pending(ctx):
        return Health()
    # SNS refuses to delete it, and lets it expire instead.
    return Health(Phase.CREATING, "waiting for the endpoint's owner to confirm", doomed=ctx.managed.deleting)


def _wanted_scope(ctx: Context) -> Any:
    """SNS keeps a scope only beside a filter policy."""
    scope = ctx.spec.get("filterPolicyScope")
    is_filtered = ctx.merged.get("filterPolicy", "").strip() not in ("", "{}")
    return scope if is_filtered and scope != "" else IGNORE


def _subscribe(ctx: Context) -> Json:
    """With the filter policy, so that nothing unfiltered is delivered."""
    given = attributes(ctx, _SETTINGS)
    if "FilterPolicy" not in given:
        given.pop("FilterPolicyScope", None)
    if given.get("RawMessageDelivery", "").lower() == "false":  # Most protocols have no such setting.
        del given["RawMessageDelivery"]
    return {"Attributes": given or None, "ReturnSubscriptionArn": True}


@uses("set_subscription_attributes", fields=_SETTINGS)
async def _set_attributes(ctx: Context) -> None:
    # Only the body's scope allows a nested policy, so it must come before one and go after it.
    order = reversed(_SETTINGS) if ctx.spec.get("filterPolicyScope") == "MessageBody" else _SETTINGS
    for field in filter(ctx.changes, order):
        await ctx.call(
            "set_subscription_attributes",
            SubscriptionArn=ctx.name,
            AttributeName=attribute_of(field),
            AttributeValue=ctx.spec[field] or _CLEARED.get(field),
        )


kind = AwsKind(
    api=Subscription,
    service="sns",
    # A repeated Subscribe answers with the first one's ARN, which no listing shows until it is confirmed.
    naming=Assigned(repeat=True),
    id="SubscriptionArn",
    read=_read,
    not_found={"NotFound"},
    derive_status={"status": lambda ctx: "ConfirmationPending" if _is_pending(ctx) else "Confirmed"},
    wanted={"filterPolicyScope": _wanted_scope},
    health=_health,
    create=Create("subscribe", name="SubscriptionArn", params=_subscribe, fields=_SETTINGS),
    update=[_set_attributes],
    delete=Delete("unsubscribe"),
    listing=Listing("list_subscriptions", "Subscriptions[?starts_with(SubscriptionArn, 'arn:')]", "SubscriptionArn"),
)
