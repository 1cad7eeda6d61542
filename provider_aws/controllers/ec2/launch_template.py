from collections.abc import Collection, Iterator
from typing import Any

from apis.ec2.launch_template import LaunchTemplate
from apis.fields import Field
from provider_aws.aws.declare import (
    AwsKind,
    ByFilter,
    Context,
    Create,
    Delete,
    Derived,
    Describe,
    Detail,
    Ec2Tags,
    Json,
    Listing,
    Shape,
    digest,
    search,
    unmodelled,
    uses,
)
from provider_aws.controllers.ec2.shared import GRACE

_NEW_VERSION, _OURS = "create_launch_template_version", "launchData"
_ITEM_KEYS = {"BlockDeviceMappings": ("DeviceName",), "NetworkInterfaces": ("NetworkCardIndex", "DeviceIndex")}
# Most members go when the spec sets their structure without them. These are missing from specs that were written for
# the Go provider, so they stay, unless the spec has set them before.
_KEPT_WHILE_UNSET = {
    "AvailabilityZoneId",
    "BaselinePerformanceFactors",
    "ConnectionTrackingSpecification",
    "EbsCardIndex",
    "EnaQueueCount",
    "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice",
    "NestedVirtualization",
    "RequireEncryptionInTransit",
    "TcpEstablishedTimeout",
    "UdpStreamTimeout",
    "UdpTimeout",
    "VolumeInitializationRate",
}
# AWS refuses both members of a pair together. So AWS's value of a key here is dropped if the spec sets its rival.
_RIVALS = {
    "AvailabilityZoneId": "AvailabilityZone",
    "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice": "SpotMaxPricePercentageOverLowestPrice",
}


def _wanted_data(ctx: Context) -> Json:
    data: Json = ctx.request(_NEW_VERSION, ["launchTemplateData"])["LaunchTemplateData"]
    return data


def _place_of(path: str, item: Json) -> str:
    """The path of an item in one of the lists of _ITEM_KEYS."""
    return f"{path}[{','.join(str(item.get(key) or 0) for key in _ITEM_KEYS[path])}]"


def _members_set(value: Any, path: str = "") -> Iterator[str]:
    """The paths of the top-level members, and of those in _KEPT_WHILE_UNSET."""
    if path in _ITEM_KEYS:
        for item in value:
            yield from _members_set(item, _place_of(path, item))
    elif isinstance(value, dict):
        for name, inner in value.items():
            inner_path = f"{path}.{name}" if path else name
            if not path or name in _KEPT_WHILE_UNSET:
                yield inner_path
            yield from _members_set(inner, inner_path)


def _present_data(ctx: Context) -> Json | None:
    """The default version's data. Also notes which members the spec sets, so that one it drops is later removed."""
    if "launchTemplateData" in ctx.spec:
        ctx.notes[_OURS] = sorted({*ctx.notes.get(_OURS, ()), *_members_set(_wanted_data(ctx))})
    data: Json | None = search("Default.LaunchTemplateData", ctx.item)
    return data


def _fitted(value: Any, shape: Shape) -> Any:
    """A copy without the members that AWS reports and does not accept in a request."""
    if shape.type_name == "structure":
        return {name: _fitted(inner, shape.members[name]) for name, inner in value.items() if name in shape.members}
    return [_fitted(each, shape.member) for each in value] if shape.type_name == "list" else value


def _with_kept(field: Field, wanted: Any, present: Any, ours: Collection[str], path: str = "") -> Any:
    """Adds to `wanted`, at any depth, the members of `present` that must stay. Both use AWS's names."""
    if path in _ITEM_KEYS:
        known = {_place_of(path, each): each for each in present or ()}
        places = ((each, _place_of(path, each)) for each in wanted)
        return [_with_kept(field.element, each, known.get(place), ours, place) for each, place in places]
    if not (isinstance(wanted, dict) and present):
        return wanted
    prefix, children = path and f"{path}.", {name.lower(): child for name, child in field.children.items()}
    staying = {*unmodelled(field, present), *(name for name in _KEPT_WHILE_UNSET if prefix + name not in ours)}
    kept = {name: value for name, value in present.items() if name in staying and _RIVALS.get(name) not in wanted}
    for name, value in wanted.items():
        child = children.get(name.lower())
        kept[name] = _with_kept(child, value, present.get(name), ours, prefix + name) if child else value
    return kept


@uses(_NEW_VERSION, "modify_launch_template", fields=["launchTemplateData", "versionDescription"])
async def _new_default_version(ctx: Context) -> None:
    """A version cannot change. The new one keeps the members that the spec has never set."""
    present = _fitted(
        search("Default.LaunchTemplateData", ctx.item) or {}, ctx.shape(_NEW_VERSION, "LaunchTemplateData")
    )
    wanted, ours = _wanted_data(ctx), ctx.notes.get(_OURS, ())
    data = {name: value for name, value in present.items() if name not in ours}
    data |= _with_kept(ctx.kind.parameters.at("launchTemplateData"), wanted, present, ours)
    description = ctx.spec.get("versionDescription")
    # A repeat after an interruption gets the version that was already made.
    token = digest([ctx.item.get("LaunchTemplateId"), ctx.item.get("DefaultVersionNumber"), data, description])
    reply = await ctx.call(
        _NEW_VERSION,
        LaunchTemplateName=ctx.name,
        LaunchTemplateData=data,
        VersionDescription=description,
        ClientToken=token,
    )
    version = str(search("LaunchTemplateVersion.VersionNumber", reply))
    await ctx.call("modify_launch_template", LaunchTemplateName=ctx.name, DefaultVersion=version)
    ctx.notes[_OURS] = sorted(_members_set(wanted))


kind = AwsKind(
    api=LaunchTemplate,
    service="ec2",
    naming=Derived(lambda ctx: ctx.spec["launchTemplateName"]),
    id="LaunchTemplateName",
    grace=GRACE,
    read=Describe("describe_launch_templates", "LaunchTemplates[0]"),
    not_found={"InvalidLaunchTemplateName.NotFoundException"},
    details=[
        Detail(
            "describe_launch_template_versions",
            "LaunchTemplateVersions[0]",
            into="Default",
            fields=["launchTemplateData", "versionDescription"],
            params=lambda _: {"Versions": ["$Default"]},
        )
    ],
    derive={
        "launchTemplateData": _present_data,
        "versionDescription": lambda ctx: search("Default.VersionDescription", ctx.item),
    },
    derive_status={"launchTemplate": lambda ctx: ctx.item},
    create=Create(
        "create_launch_template",
        name="LaunchTemplate.LaunchTemplateName",
        # Not the external name, which the Go provider set to the object's name until it created the template.
        params=lambda ctx: {"LaunchTemplateName": ctx.spec["launchTemplateName"]},
    ),
    update=[_new_default_version],
    revising={_NEW_VERSION},
    delete=Delete("delete_launch_template"),
    tags=Ec2Tags("launch-template", id=lambda ctx: {"Resources": [ctx.item.get("LaunchTemplateId")]}),
    listing=Listing(
        "describe_launch_templates",
        "LaunchTemplates",
        "LaunchTemplateName",
        skip=lambda template: search("Operator.Managed || Tags[?Key == 'eks:nodegroup-name']", template),
    ),
    batch=ByFilter("launch-template-name"),
)
