from typing import Any

from apis.eks.cluster import Cluster, enabled_log_types
from provider_aws.aws.declare import (
    IGNORE,
    AwsKind,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Patch,
    uses,
    value_at,
)
from provider_aws.controllers.eks.kubeconfig import connection
from provider_aws.controllers.eks.shared import BUSY, HEALTH, NOT_FOUND, eks_tags

_PUBLIC, _CIDRS = "resourcesVpcConfig.endpointPublicAccess", "resourcesVpcConfig.publicAccessCidrs"


def _public_cidrs(ctx: Context) -> Any:
    """They mean nothing, and cannot be changed, while the public endpoint is off."""
    return IGNORE if value_at(ctx.merged, _PUBLIC) is False else value_at(ctx.spec, _CIDRS)


def _no_cidrs_if_private(ctx: Context) -> Json:
    return {"resourcesVpcConfig": {"publicAccessCidrs": None}} if _public_cidrs(ctx) is IGNORE else {}


@uses("update_cluster_config", fields=["logging"])
async def _set_logging(ctx: Context) -> None:
    wanted, present = (enabled_log_types(value_at(each, "logging.clusterLogging")) for each in (ctx.spec, ctx.state))
    setups = [{"types": sorted(wanted), "enabled": True}, {"types": sorted(present - wanted), "enabled": False}]
    logging = {"clusterLogging": [each for each in setups if each["types"]]}
    await ctx.call("update_cluster_config", name=ctx.name, logging=logging)


def _by_way_of_both_modes(ctx: Context) -> Json:
    """EKS does not go straight from the ConfigMap to its API."""
    modes = [value_at(each, "accessConfig.authenticationMode") for each in (ctx.state, ctx.spec)]
    return {"accessConfig": {"authenticationMode": "API_AND_CONFIG_MAP"}} if modes == ["CONFIG_MAP", "API"] else {}


kind = AwsKind(
    api=Cluster,
    service="eks",
    id=("name", "clusterName"),
    read=Describe("describe_cluster", "cluster"),
    not_found=NOT_FOUND,
    wanted={_CIDRS: _public_cidrs},
    health=HEALTH,
    create=Create("create_cluster"),
    update=[  # EKS refuses a call that mixes these.
        Patch(
            "update_cluster_config",
            [_PUBLIC, _CIDRS, "resourcesVpcConfig.endpointPrivateAccess"],
            whole=True,
            params=_no_cidrs_if_private,
        ),
        _set_logging,
        Patch(
            "update_cluster_config", ["resourcesVpcConfig.subnetIds", "resourcesVpcConfig.securityGroupIds"], whole=True
        ),
        Patch("update_cluster_config", ["accessConfig"], params=_by_way_of_both_modes),
        Patch("associate_encryption_config", ["encryptionConfig"]),
        Patch("update_cluster_version", ["version"]),
    ],
    busy_errors=BUSY,
    delete=Delete("delete_cluster"),
    tags=eks_tags("arn"),
    connection=connection,
    listing=Listing("list_clusters", "clusters", "@"),
    permissions=["iam:PassRole", "iam:CreateServiceLinkedRole", "kms:CreateGrant", "kms:DescribeKey"],
)
