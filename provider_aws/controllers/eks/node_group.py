from typing import Any

from apis.eks.node_group import NodeGroup
from provider_aws.aws.declare import (
    IGNORE,
    AwsKind,
    Context,
    Delete,
    Describe,
    Failure,
    Json,
    Listing,
    search,
    uses,
    value_at,
)
from provider_aws.controllers.eks.shared import BUSY, HEALTH, NOT_FOUND, OF_CLUSTER, eks_tags

_MOVING_VERSIONS = {"$Latest": "LatestVersionNumber", "$Default": "DefaultVersionNumber"}


async def _template_version(ctx: Context) -> Any:
    """EKS reports the number that `$Latest` or `$Default` stood for."""
    version, template = value_at(ctx.spec, "launchTemplate.version"), search("launchTemplate.id", ctx.item)
    if version not in _MOVING_VERSIONS or not template:
        return version
    reply = await ctx.call("ec2:describe_launch_templates", LaunchTemplateIds=[template])
    return str(reply["LaunchTemplates"][0][_MOVING_VERSIONS[version]])


def _has_custom_image(ctx: Context) -> bool:
    """Then the launch template alone decides the versions, and EKS refuses to be told them."""
    return ctx.merged.get("amiType") == "CUSTOM"


def _max_unavailable(ctx: Context) -> Any:
    """EKS takes one of the two limits, and the Go provider filled in this one."""
    limits = ctx.spec.get("updateConfig", {})
    return IGNORE if limits.get("maxUnavailablePercentage") else limits.get("maxUnavailable")


def _limit(ctx: Context) -> Json:
    limits = ctx.spec.get("updateConfig", {})
    return next(({name: limits[name]} for name in ("maxUnavailablePercentage", "maxUnavailable") if name in limits), {})


@uses("create_nodegroup")
async def _create(ctx: Context) -> None:
    omit = ["updateConfig", *(["version", "releaseVersion"] if _has_custom_image(ctx) else [])]
    request = ctx.create_request("create_nodegroup", omit=omit)
    if "minSize" in (scaling := request.get("scalingConfig", {})):
        scaling.setdefault("desiredSize", scaling["minSize"])
    if "name" in (template := request.get("launchTemplate", {})):
        template.pop("id", None)  # EKS reports both, and takes one.
    await ctx.call("create_nodegroup", **request, updateConfig=_limit(ctx) or None)


def _label_changes(ctx: Context) -> Json:
    wanted, present = ctx.spec.get("labels", {}), ctx.state.get("labels", {})
    put = {key: value for key, value in wanted.items() if present.get(key) != value}
    return _without_empty({"addOrUpdateLabels": put, "removeLabels": sorted(present.keys() - wanted.keys())})


def _taint_changes(ctx: Context) -> Json:
    added, removed = ctx.added_and_removed("taints")
    replaced = {taint.get("key") for taint in added}  # EKS refuses a key that is in both lists.
    removed = [taint for taint in removed if taint.get("key") not in replaced]
    return _without_empty({"addOrUpdateTaints": added, "removeTaints": removed})


def _scaling(ctx: Context) -> Json:
    """A size that is left to an autoscaler is sent only to bring it within new bounds."""
    scaling, present = ctx.merged["scalingConfig"], search("scalingConfig.desiredSize", ctx.item)
    bounds = {name: scaling[name] for name in ("minSize", "maxSize")}
    if (size := value_at(ctx.spec, "scalingConfig.desiredSize")) is None:
        size = min(max(present, bounds["minSize"]), bounds["maxSize"])
    return bounds if size == present else bounds | {"desiredSize": size}


def _without_empty(members: Json) -> Json:
    return {name: value for name, value in members.items() if value}


_CONFIG = {"labels": _label_changes, "taints": _taint_changes, "scalingConfig": _scaling, "updateConfig": _limit}


@uses("update_nodegroup_config", fields=list(_CONFIG))
async def _update_config(ctx: Context) -> None:
    if changes := _without_empty({name: build(ctx) for name, build in _CONFIG.items() if ctx.changes(name)}):
        await ctx.call("update_nodegroup_config", **ctx.address("update_nodegroup_config"), **changes)


@uses("update_nodegroup_version", fields=["version", "releaseVersion", "launchTemplate.version"])
async def _update_version(ctx: Context) -> None:
    request = ctx.request("update_nodegroup_version", filter(ctx.changes, ["version", "releaseVersion"]))
    if not _has_custom_image(ctx) and "version" not in request:
        # Told nothing, EKS would move to the cluster's version and its latest release.
        request["version"] = ctx.item["version"]
        if ctx.spec.get("releaseVersion") == ctx.item.get("releaseVersion"):
            request["releaseVersion"] = ctx.spec.get("releaseVersion")
    if ctx.changes("launchTemplate.version"):
        if not (template := search("launchTemplate.id", ctx.item)):
            raise Failure("a node group that was created without a launch template cannot be given one")
        request["launchTemplate"] = {"id": template, "version": ctx.spec["launchTemplate"]["version"]}
    await ctx.call("update_nodegroup_version", **request, force=value_at(ctx.spec, "updateConfig.force"))


kind = AwsKind(
    api=NodeGroup,
    service="eks",
    id="nodegroupName",
    read=Describe("describe_nodegroup", "nodegroup"),
    not_found=NOT_FOUND,
    wanted={
        "launchTemplate.version": _template_version,
        "version": lambda ctx: IGNORE if _has_custom_image(ctx) else ctx.spec.get("version"),
        "releaseVersion": lambda ctx: IGNORE if _has_custom_image(ctx) else ctx.spec.get("releaseVersion"),
        "updateConfig.maxUnavailable": _max_unavailable,
    },
    health=HEALTH,
    create=_create,
    update=[_update_config, _update_version],
    busy_errors=BUSY,
    delete=Delete("delete_nodegroup"),
    tags=eks_tags("nodegroupArn"),
    listing=Listing("list_nodegroups", "nodegroups", "@", within=OF_CLUSTER),
    other_calls=["ec2:describe_launch_templates"],
    permissions=[
        "ec2:CreateTags",
        "ec2:DescribeLaunchTemplateVersions",
        "ec2:DescribeSubnets",
        "ec2:RunInstances",
        "iam:CreateServiceLinkedRole",
        "iam:GetRole",
        "iam:ListAttachedRolePolicies",
        "iam:PassRole",
    ],
)
