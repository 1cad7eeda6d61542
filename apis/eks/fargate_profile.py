from datetime import datetime
from typing import Annotated

from apis.common import Region, TagMap
from apis.eks.shared import CLUSTER_COLUMN, ClusterName
from apis.markers import ARN, CreateOnly, LateInit, Reference
from apis.model import Api, Model, OlderVersion


class PodSelector(Model):
    labels: dict[str, str] | None = None
    namespace: str | None = None


class FargateProfileParameters(Model):
    clusterName: ClusterName = None
    podExecutionRoleArn: Annotated[str | None, CreateOnly, Reference("iam/Role", ARN)] = None
    region: Region
    selectors: Annotated[list[PodSelector] | None, CreateOnly] = None
    subnets: Annotated[list[str] | None, CreateOnly, LateInit, Reference("ec2/Subnet")] = None
    tags: TagMap = None


class FargateProfileObservation(Model):
    createdAt: datetime | None = None
    fargateProfileArn: str | None = None
    status: str | None = None


FargateProfile = Api(
    kind="FargateProfile",
    doc="Says which pods of an EKS cluster run on Fargate.",
    parameters=FargateProfileParameters,
    observation=FargateProfileObservation,
    columns=CLUSTER_COLUMN,
    older=(OlderVersion(name="v1alpha1"),),
)
