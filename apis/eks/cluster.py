from datetime import datetime
from typing import Annotated, Any, Literal

from apis.common import OptionalRegion, TagMap
from apis.markers import ARN, AwsDefault, CreateOnly, Doc, LateInit, Matches, Read, Reference
from apis.meaning import Cidr, IgnoreCase, KmsKey, Version
from apis.model import Api, Model


class AccessConfig(Model):
    authenticationMode: Literal["API", "API_AND_CONFIG_MAP", "CONFIG_MAP"] | None = None


class EncryptionProvider(Model):
    keyArn: Annotated[str, KmsKey]


class EncryptionConfig(Model):
    provider: EncryptionProvider
    resources: list[str]


class KubernetesNetworkConfig(Model):
    ipFamily: Annotated[str, IgnoreCase]
    serviceIpv4Cidr: Annotated[str | None, Cidr, LateInit] = None


class LogSetup(Model):
    enabled: bool | None = None
    types: list[str] | None = None


def enabled_log_types(setups: list[dict[str, Any]] | None) -> set[str]:
    return {each for setup in setups or () if setup.get("enabled") for each in setup.get("types") or ()}


def _same_log_types(wanted: Any, actual: Any) -> bool:
    """EKS regroups the types, and lists the disabled ones too."""
    return enabled_log_types(wanted) == enabled_log_types(actual)


class Logging(Model):
    clusterLogging: Annotated[
        list[LogSetup],
        Matches(_same_log_types),
        Doc("The control plane's logs. A type that is not enabled here is turned off."),
    ]


class OutpostConfig(Model):
    controlPlaneInstanceType: str
    outpostArns: list[str]


class ResourcesVpcConfig(Model):
    endpointPrivateAccess: Annotated[bool | None, LateInit] = None
    endpointPublicAccess: Annotated[bool | None, LateInit, AwsDefault(True)] = None
    publicAccessCidrs: Annotated[list[str] | None, Cidr, LateInit] = None
    securityGroupIds: Annotated[list[str] | None, Reference("ec2/SecurityGroup"), LateInit] = None
    subnetIds: Annotated[list[str] | None, Reference("ec2/Subnet"), LateInit] = None


class ClusterParameters(Model):
    accessConfig: Annotated[AccessConfig | None, LateInit] = None
    encryptionConfig: Annotated[list[EncryptionConfig] | None, LateInit] = None
    kubernetesNetworkConfig: Annotated[KubernetesNetworkConfig | None, CreateOnly] = None
    logging: Logging | None = None
    outpostConfig: Annotated[OutpostConfig | None, CreateOnly] = None
    region: OptionalRegion = None
    resourcesVpcConfig: ResourcesVpcConfig
    roleArn: Annotated[str | None, CreateOnly, LateInit, Reference("iam/Role", ARN)] = None
    tags: TagMap = None
    version: Annotated[str | None, Version] = None


class AccessConfigStatus(Model):
    authenticationMode: str | None = None


class Oidc(Model):
    issuer: str | None = None


class ClusterIdentity(Model):
    oidc: Oidc | None = None


class KubernetesNetworkConfigStatus(Model):
    ipFamily: str | None = None
    serviceIpv4Cidr: str | None = None
    serviceIpv6Cidr: str | None = None


class OutpostConfigStatus(Model):
    controlPlaneInstanceType: str | None = None
    outpostArns: list[str] | None = None


class ResourcesVpcConfigStatus(Model):
    clusterSecurityGroupId: str | None = None
    vpcId: str | None = None


class ClusterObservation(Model):
    accessConfig: AccessConfigStatus | None = None
    arn: str | None = None
    certificateAuthorityData: Annotated[str | None, Read("certificateAuthority.data")] = None
    createdAt: datetime | None = None
    endpoint: str | None = None
    identity: ClusterIdentity | None = None
    kubernetesNetworkConfig: KubernetesNetworkConfigStatus | None = None
    outpostConfig: OutpostConfigStatus | None = None
    platformVersion: str | None = None
    resourcesVpcConfig: ResourcesVpcConfigStatus | None = None
    status: str | None = None
    version: str | None = None


Cluster = Api(
    kind="Cluster",
    doc="An EKS cluster. Its connection Secret holds a kubeconfig whose token is kept fresh.",
    parameters=ClusterParameters,
    observation=ClusterObservation,
)
