from typing import Annotated, Literal

from apis.batch.shared import KeyValuePair, ResourceRequirement, RetryStrategy, Switch, Timeout
from apis.common import Region, TagMap
from apis.markers import ARN, Aws, Clearable, Exclusive, Key, Matches, Ordered, Reference, ZeroIsMeant
from apis.model import Api, Model


def _with_values(variables: list[dict[str, str]]) -> dict[str | None, str]:
    """AWS drops a variable whose value is empty."""
    return {each.get("name"): each["value"] for each in variables if each.get("value")}


SameVariables = Matches(lambda wanted, actual: _with_values(wanted) == _with_values(actual))


class FargatePlatformConfiguration(Model):
    platformVersion: str | None = None


class Device(Model):
    containerPath: str | None = None
    hostPath: str
    permissions: list[str] | None = None


class Tmpfs(Model):
    containerPath: str
    mountOptions: list[str] | None = None
    size: int


class LinuxParameters(Model):
    devices: list[Device] | None = None
    initProcessEnabled: bool | None = None
    maxSwap: Annotated[int | None, ZeroIsMeant] = None
    sharedMemorySize: int | None = None
    swappiness: Annotated[int | None, ZeroIsMeant] = None
    tmpfs: list[Tmpfs] | None = None


class Secret(Model):
    name: str
    valueFrom: str


class LogConfiguration(Model):
    logDriver: Literal["json-file", "syslog", "journald", "gelf", "fluentd", "awslogs", "splunk"]
    options: dict[str, str] | None = None
    secretOptions: list[Secret] | None = None


class MountPoint(Model):
    containerPath: str | None = None
    readOnly: bool | None = None
    sourceVolume: str | None = None


class NetworkConfiguration(Model):
    assignPublicIp: Switch | None = None


class Ulimit(Model):
    hardLimit: int
    name: str
    softLimit: int


class EfsAuthorization(Model):
    accessPointId: Annotated[str | None, Reference("efs/AccessPoint")] = None
    iam: Switch | None = None


class EfsVolume(Model):
    authorizationConfig: EfsAuthorization | None = None
    fileSystemId: Annotated[str | None, Reference("efs/FileSystem")] = None
    rootDirectory: str | None = None
    transitEncryption: Switch | None = None
    transitEncryptionPort: int | None = None


class Host(Model):
    sourcePath: str | None = None


class Volume(Model):
    efsVolumeConfiguration: Annotated[EfsVolume | None, Exclusive] = None
    host: Annotated[Host | None, Exclusive] = None
    name: str | None = None


class EphemeralStorage(Model):
    sizeInGiB: int


class RepositoryCredentials(Model):
    credentialsParameter: str


class RuntimePlatform(Model):
    cpuArchitecture: str | None = None
    operatingSystemFamily: str | None = None


class ContainerProperties(Model):
    command: Annotated[list[str] | None, Ordered, Clearable()] = None
    enableExecuteCommand: bool | None = None
    environment: Annotated[list[KeyValuePair] | None, SameVariables, Clearable()] = None
    ephemeralStorage: Annotated[EphemeralStorage | None, Clearable()] = None
    executionRoleArn: Annotated[
        str | None, Reference("iam/Role", ARN, ref="executionRoleARNRef", selector="executionRoleARNSelector")
    ] = None
    fargatePlatformConfiguration: FargatePlatformConfiguration | None = None
    image: str | None = None
    instanceType: str | None = None
    jobRoleArn: Annotated[
        str | None, Reference("iam/Role", ARN, ref="jobRoleARNRef", selector="jobRoleARNSelector"), Clearable()
    ] = None
    linuxParameters: LinuxParameters | None = None
    logConfiguration: Annotated[LogConfiguration | None, Clearable()] = None
    mountPoints: Annotated[list[MountPoint] | None, Clearable()] = None
    networkConfiguration: NetworkConfiguration | None = None
    privileged: Annotated[bool | None, Clearable()] = None
    readonlyRootFilesystem: bool | None = None
    repositoryCredentials: Annotated[RepositoryCredentials | None, Clearable()] = None
    resourceRequirements: list[ResourceRequirement] | None = None
    runtimePlatform: RuntimePlatform | None = None
    secrets: Annotated[list[Secret] | None, Clearable()] = None
    ulimits: Annotated[list[Ulimit] | None, Clearable()] = None
    user: Annotated[str | None, Clearable()] = None
    volumes: Annotated[list[Volume] | None, Key("name"), Clearable()] = None


class NodeRange(Model):
    container: ContainerProperties | None = None
    targetNodes: str


class NodeProperties(Model):
    mainNode: int
    nodeRangeProperties: Annotated[list[NodeRange], Key("targetNodes")]
    numNodes: int


class JobDefinitionParameters(Model):
    containerProperties: ContainerProperties | None = None
    jobDefinitionType: Annotated[Literal["container", "multinode"], Aws("type")]
    nodeProperties: NodeProperties | None = None
    parameters: Annotated[dict[str, str] | None, Clearable()] = None
    platformCapabilities: list[str] | None = None
    propagateTags: bool | None = None
    region: Region
    retryStrategy: RetryStrategy | None = None
    schedulingPriority: Annotated[int | None, ZeroIsMeant] = None
    tags: TagMap = None
    timeout: Annotated[Timeout | None, Clearable()] = None


class JobDefinitionObservation(Model):
    jobDefinitionArn: str | None = None
    revision: int | None = None
    status: str | None = None


JobDefinition = Api(
    kind="JobDefinition",
    doc="How AWS Batch runs a job. An edit registers a new revision, and a deletion deregisters them all.",
    parameters=JobDefinitionParameters,
    observation=JobDefinitionObservation,
)
