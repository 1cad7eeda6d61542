from typing import Any

from apis.autoscaling.auto_scaling_group import AutoScalingGroup
from provider_aws.aws.declare import (
    IGNORE,
    AwsKind,
    ByListing,
    Constraint,
    Context,
    Delete,
    Describe,
    Detail,
    Health,
    Json,
    Listing,
    Phase,
    Value,
    excludes,
    matches,
    put_at,
    search,
    uses,
    value_at,
)
from provider_aws.controllers.autoscaling.tags import GroupTags, tags_to_send
from provider_aws.controllers.changed_members import with_unmodelled

_HOOKS = "lifecycleHookSpecificationList"
_OVERRIDES = "MixedInstancesPolicy.LaunchTemplate.Overrides"
_OVERRIDES_FIELD = "mixedInstancesPolicy.launchTemplate.overrides"
# Where the spec names one launch template, and where AWS reports it.
_TEMPLATES = {
    "launchTemplate": "LaunchTemplate",
    "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification": (
        "MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification"
    ),
}
_SETTINGS = [
    "availabilityZones",
    "capacityRebalance",
    "context",
    "defaultCooldown",
    "defaultInstanceWarmup",
    "desiredCapacity",
    "desiredCapacityType",
    "healthCheckGracePeriod",
    "healthCheckType",
    "launchConfigurationName",
    "launchTemplate",
    "maxInstanceLifetime",
    "maxSize",
    "minSize",
    "mixedInstancesPolicy",
    "newInstancesProtectedFromScaleIn",
    "placementGroup",
    "serviceLinkedRoleARN",
    "terminationPolicies",
    "vpcZoneIdentifier",
]
_ATTACHMENTS = {
    "loadBalancerNames": ("attach_load_balancers", "detach_load_balancers"),
    "targetGroupARNs": ("attach_load_balancer_target_groups", "detach_load_balancer_target_groups"),
}
_ATTACHED_AT_ONCE = 10
_READ_HOOKS = Detail("describe_lifecycle_hooks", "LifecycleHooks", into="LifecycleHooks", fields=[_HOOKS])


def _naming_templates_once(value: Any) -> Any:
    """AWS reports a launch template's id and name, and accepts only one."""
    if isinstance(value, list):
        return [_naming_templates_once(each) for each in value]
    if not isinstance(value, dict):
        return value
    dropped = "LaunchTemplateName" if "LaunchTemplateId" in value else None
    return {name: _naming_templates_once(inner) for name, inner in value.items() if name != dropped}


def _without_id(template: Json | None) -> Json:
    dropped = "LaunchTemplateId" if template and "LaunchTemplateName" in template else None
    return {name: value for name, value in (template or {}).items() if name != dropped}


def _id_if_in_spec(path: str, member: str) -> Value:
    def template_id(ctx: Context) -> Any:
        template = value_at(ctx.item, member) or {}
        return (template if value_at(ctx.spec, path) else _without_id(template)).get("LaunchTemplateId")

    return template_id


def _overrides(ctx: Context) -> Any:
    """With their templates' ids only if the spec has one."""
    overrides, member = value_at(ctx.item, _OVERRIDES), "LaunchTemplateSpecification"
    if not overrides or search(f"{_OVERRIDES_FIELD}[].launchTemplateSpecification.launchTemplateID", ctx.spec):
        return overrides
    return [each | {member: _without_id(each[member])} if member in each else each for each in overrides]


def _names_one_template(path: str, templates: str) -> Constraint:
    """Only the id is sent, so an edit of the name beside it would do nothing. Nothing tells which of them is meant."""

    def is_broken(ctx: Context) -> bool:
        in_use = [value_at(ctx.item, member) for member in _TEMPLATES.values()]
        in_use += search(f"{_OVERRIDES}[].LaunchTemplateSpecification", ctx.item) or ()
        names = {each.get("LaunchTemplateId"): each.get("LaunchTemplateName") for each in in_use if each}
        return any(
            names.get(each["launchTemplateID"]) not in (None, each["launchTemplateName"])
            for each in search(f"{templates} | [?launchTemplateID && launchTemplateName]", ctx.spec) or ()
        )

    return Constraint(path, is_broken, "names another template than the launchTemplateID beside it; remove one of them")


def _zones(ctx: Context) -> Any:
    """Subnets decide the zones. The Go provider copied the zones into the spec, where they outlast an edit of those."""
    return IGNORE if ctx.spec.get("vpcZoneIdentifier") else ctx.spec.get("availabilityZones")


def _is_out_of_bounds(ctx: Context) -> bool:
    size = ctx.spec.get("desiredCapacity")
    return size is not None and not ctx.spec.get("minSize", size) <= size <= ctx.spec.get("maxSize", size)


@uses("describe_lifecycle_hooks", always=True)
async def _read_removed_hooks(ctx: Context) -> Json:
    """Once the whole list has left the spec, nothing else has the hooks read, and ours must still be deleted."""
    was_removed = _HOOKS in ctx.managed.record.outlines and _HOOKS not in ctx.spec
    return await _READ_HOOKS(ctx) if was_removed and not ctx.managed.deleting else {}


@uses("create_auto_scaling_group")
async def _create(ctx: Context) -> None:
    request = ctx.create_request(
        "create_auto_scaling_group", omit=["availabilityZones"] if _zones(ctx) is IGNORE else []
    )
    request["Tags"] = tags_to_send(ctx, ctx.tags) or None
    await ctx.call("create_auto_scaling_group", **_naming_templates_once(request))


@uses("update_auto_scaling_group", fields=_SETTINGS)
async def _update(ctx: Context) -> None:
    """Only what changed. Given no capacity, AWS itself brings the present one within new bounds."""
    request = ctx.request("update_auto_scaling_group", filter(ctx.changes, _SETTINGS))
    if overrides := value_at(request, _OVERRIDES):
        field = ctx.kind.parameters.at(_OVERRIDES_FIELD)
        put_at(request, _OVERRIDES, with_unmodelled(field, overrides, value_at(ctx.item, _OVERRIDES)))
    await ctx.call("update_auto_scaling_group", **_naming_templates_once(request))


@uses(*(call for calls in _ATTACHMENTS.values() for call in calls), fields=list(_ATTACHMENTS))
async def _attach(ctx: Context) -> None:
    """New ones first, so that the instances never stop getting traffic."""
    changes = {path: ctx.added_and_removed(path) for path in _ATTACHMENTS if ctx.changes(path)}
    for stage in (0, 1):
        for path, lists in changes.items():
            call, names = _ATTACHMENTS[path][stage], lists[stage]
            for at in range(0, len(names), _ATTACHED_AT_ONCE):
                await ctx.call(call, **ctx.request(call, [path], values={path: names[at : at + _ATTACHED_AT_ONCE]}))


@uses("put_lifecycle_hook", "delete_lifecycle_hook", fields=[_HOOKS])
async def _update_hooks(ctx: Context) -> None:
    """ECS and CodeDeploy add hooks of their own, so only one that has left the spec is deleted."""
    wanted, present = (
        {hook.get("lifecycleHookName"): hook for hook in values.get(_HOOKS, ())} for values in (ctx.spec, ctx.state)
    )
    for name, hook in wanted.items():
        if not matches(ctx.kind.parameters.at(_HOOKS).element, hook, present.get(name)):
            whole = present.get(name, {}) | hook  # Or what the spec leaves unset might return to its default.
            await ctx.call("put_lifecycle_hook", **ctx.item_request("put_lifecycle_hook", _HOOKS, whole))
    for name in ctx.managed.record.outlines.get(_HOOKS, ()):
        if name in present and name not in wanted:
            await ctx.call("delete_lifecycle_hook", AutoScalingGroupName=ctx.name, LifecycleHookName=name)


kind = AwsKind(
    api=AutoScalingGroup,
    service="autoscaling",
    id="AutoScalingGroupName",
    read=Describe("describe_auto_scaling_groups", "AutoScalingGroups[0]"),
    details=[_READ_HOOKS, _read_removed_hooks],
    # `import` must not pin an id that would outrank an edit of the name.
    derive={
        **{f"{at}.launchTemplateID": _id_if_in_spec(f"{at}.launchTemplateID", it) for at, it in _TEMPLATES.items()},
        _OVERRIDES_FIELD: _overrides,
    },
    wanted={"availabilityZones": _zones},
    # A group has a status only while it is being deleted.
    health=lambda ctx: Health(Phase.DELETING, busy=True) if ctx.item.get("Status") else Health(),
    constraints=[
        Constraint("desiredCapacity", _is_out_of_bounds, "must be between minSize and maxSize"),
        excludes("launchTemplate", "launchConfigurationName"),
        excludes("mixedInstancesPolicy", "launchConfigurationName"),
        excludes("mixedInstancesPolicy", "launchTemplate"),
        *(_names_one_template(f"{path}.launchTemplateName", f"[{path}]") for path in _TEMPLATES),
        _names_one_template(_OVERRIDES_FIELD, f"{_OVERRIDES_FIELD}[].launchTemplateSpecification"),
    ],
    create=_create,
    # A new load balancer comes before the health check that relies on it, and a hook before the instances it is for.
    update=[_attach, _update_hooks, _update],
    busy_errors={"ResourceContention", "ScalingActivityInProgress"},
    delete=Delete("delete_auto_scaling_group", params=lambda _: {"ForceDelete": True}),
    tags=GroupTags(),
    listing=Listing(
        "describe_auto_scaling_groups",
        "AutoScalingGroups",
        "AutoScalingGroupName",
        skip=lambda group: search("Operator.Principal || Tags[?Key == 'eks:nodegroup-name']", group),
    ),
    batch=ByListing(),
    permissions=[
        "ec2:CreateTags",
        "ec2:RunInstances",
        "iam:CreateServiceLinkedRole",
        "iam:PassRole",
        "ssm:GetParameters",
    ],
)
