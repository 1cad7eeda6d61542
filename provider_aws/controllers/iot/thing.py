from apis.iot.thing import Thing
from provider_aws.aws.declare import (
    AwsKind,
    ByListing,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    uses,
    value_at,
)

_ATTRIBUTES = "attributePayload.attributes"


def _wanted_attributes(ctx: Context) -> Json | None:
    own = value_at(ctx.spec, _ATTRIBUTES)
    if own is None:
        return None
    others = ctx.item.get("attributes", {}) if value_at(ctx.spec, "attributePayload.merge") else {}
    return {name: value for name, value in (others | own).items() if value}


@uses("update_thing", fields=[_ATTRIBUTES, "thingTypeName"])
async def _update(ctx: Context) -> None:
    request: Json = {}
    if ctx.changes(_ATTRIBUTES):
        present = ctx.item.get("attributes", {})
        wanted = dict.fromkeys(present, "") | value_at(ctx.spec, _ATTRIBUTES)
        changes = {name: value for name, value in wanted.items() if value != present.get(name)}
        request["attributePayload"] = {"attributes": changes, "merge": True}
    if ctx.changes("thingTypeName"):
        request |= {"thingTypeName": name} if (name := ctx.spec.get("thingTypeName")) else {"removeThingType": True}
    await ctx.call("update_thing", thingName=ctx.name, **request)


@uses("remove_thing_from_billing_group", "add_thing_to_billing_group", fields=["billingGroupName"])
async def _move_to_billing_group(ctx: Context) -> None:
    if present := ctx.item.get("billingGroupName"):
        await ctx.call("remove_thing_from_billing_group", thingName=ctx.name, billingGroupName=present)
    if wanted := ctx.spec.get("billingGroupName"):
        await ctx.call("add_thing_to_billing_group", thingName=ctx.name, billingGroupName=wanted)


kind = AwsKind(
    api=Thing,
    service="iot",
    id="thingName",
    read=Describe("describe_thing"),
    not_found={"ResourceNotFoundException"},
    wanted={_ATTRIBUTES: _wanted_attributes},
    create=Create("create_thing"),
    update=[_update, _move_to_billing_group],
    delete=Delete("delete_thing"),
    listing=Listing("list_things", "things", "thingName", params=lambda _: {"maxResults": 250}),
    batch=ByListing(omits=["billingGroupName", "thingID"]),
)
