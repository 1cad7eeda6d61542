from datetime import datetime
from typing import Annotated, Literal

from apis.common import Region, TagList
from apis.ecs.shared import CapacityProviderStrategyItem, LogConfiguration, PlacementConstraint, short_name
from apis.markers import (
    AwsDefault,
    Canonical,
    Clearable,
    CreateOnly,
    Doc,
    Identity,
    Key,
    LateInit,
    Local,
    Matches,
    Ordered,
    Read,
    Reference,
    Remembered,
    Volatile,
    ZeroIsMeant,
)
from apis.meaning import NameOrArn
from apis.model import Api, Model

SERVICE_CONNECT = "deployments[?status=='PRIMARY'] | [0].serviceConnectConfiguration"


def _placement_field(field: str) -> str:
    """ECS answers `host` with `instanceId`, and `cpu` with `CPU`."""
    return field.upper() if field.lower() in ("cpu", "memory", "gpu") else {"host": "instanceId"}.get(field, field)


def _platform_is_met(wanted: str, running: str) -> bool:
    """ECS may report the number that `LATEST` stood for."""
    return wanted in ("LATEST", running)


def _namespace_is_met(wanted: str, used: str) -> bool:
    """A namespace's ARN does not hold its name, so the two cannot be compared."""
    return wanted == used or wanted.startswith("arn:") != used.startswith("arn:")


class Alarms(Model):
    alarmNames: list[str] | None = None
    enable: Annotated[bool | None, ZeroIsMeant] = None
    rollback: Annotated[bool | None, ZeroIsMeant] = None


class DeploymentCircuitBreaker(Model):
    enable: Annotated[bool | None, ZeroIsMeant] = None
    rollback: Annotated[bool | None, ZeroIsMeant] = None


class DeploymentConfiguration(Model):
    alarms: Alarms | None = None
    deploymentCircuitBreaker: DeploymentCircuitBreaker | None = None
    maximumPercent: int | None = None
    minimumHealthyPercent: Annotated[int | None, ZeroIsMeant] = None


class DeploymentController(Model):
    type_: Annotated[str | None, AwsDefault("ECS")] = None


class LoadBalancer(Model):
    containerName: str | None = None
    containerPort: int | None = None
    loadBalancerName: Annotated[str | None, Reference("elbv2/LoadBalancer", "status.atProvider.loadBalancerName")] = (
        None
    )
    targetGroupARN: Annotated[str | None, Reference("elbv2/TargetGroup")] = None


class AwsvpcConfiguration(Model):
    assignPublicIP: str | None = None
    securityGroups: Annotated[list[str] | None, Reference("ec2/SecurityGroup")] = None
    subnets: Annotated[list[str] | None, Reference("ec2/Subnet")] = None


class NetworkConfiguration(Model):
    awsvpcConfiguration: AwsvpcConfiguration | None = None


class PlacementStrategy(Model):
    field: Annotated[str | None, Canonical(_placement_field)] = None
    type_: str | None = None


class ClientAlias(Model):
    dnsName: str | None = None
    port: int | None = None


class ServiceConnectService(Model):
    clientAliases: Annotated[list[ClientAlias] | None, Key("port")] = None
    discoveryName: str | None = None
    ingressPortOverride: int | None = None
    portName: str | None = None


class ServiceConnectConfiguration(Model):
    enabled: bool | None = None
    logConfiguration: LogConfiguration | None = None
    namespace: Annotated[str | None, Matches(_namespace_is_met)] = None
    services: Annotated[list[ServiceConnectService] | None, Key("portName")] = None


class ServiceRegistry(Model):
    containerName: str | None = None
    containerPort: int | None = None
    port: int | None = None
    registryARN: str | None = None


class ServiceParameters(Model):
    availabilityZoneRebalancing: Literal["ENABLED", "DISABLED"] | None = None
    capacityProviderStrategy: list[CapacityProviderStrategyItem] | None = None
    cluster: Annotated[str | None, Identity, Canonical(short_name), AwsDefault("default"), Reference("ecs/Cluster")] = (
        None
    )
    deploymentConfiguration: DeploymentConfiguration | None = None
    deploymentController: DeploymentController | None = None
    desiredCount: Annotated[
        int | None,
        ZeroIsMeant,
        Doc("How many tasks to run. It is enforced, so under autoscaling give it in `initProvider`."),
    ] = None
    enableECSManagedTags: Annotated[bool | None, LateInit] = None
    enableExecuteCommand: bool | None = None
    forceDeletion: Annotated[
        bool | None, Local, Doc("Delete the service even if it has not been scaled down to zero tasks.")
    ] = None
    healthCheckGracePeriodSeconds: int | None = None
    launchType: Annotated[str | None, CreateOnly] = None
    loadBalancers: Annotated[list[LoadBalancer] | None, Clearable(), Key("targetGroupARN", "loadBalancerName")] = None
    networkConfiguration: NetworkConfiguration | None = None
    placementConstraints: Annotated[list[PlacementConstraint] | None, Clearable()] = None
    placementStrategy: Annotated[list[PlacementStrategy] | None, Clearable(), Ordered] = None
    platformVersion: Annotated[str | None, Remembered, Clearable("LATEST"), Matches(_platform_is_met)] = None
    propagateTags: Annotated[str | None, LateInit, AwsDefault("NONE")] = None
    region: Region
    role: Annotated[str | None, CreateOnly, NameOrArn] = None
    schedulingStrategy: Annotated[str | None, CreateOnly, LateInit] = None
    serviceConnectConfiguration: Annotated[
        ServiceConnectConfiguration | None, Remembered, Clearable({"enabled": False}), Read(SERVICE_CONNECT)
    ] = None
    serviceRegistries: Annotated[list[ServiceRegistry] | None, Clearable()] = None
    tags: TagList = None
    taskDefinition: Annotated[
        str | None,
        NameOrArn,
        Reference("ecs/TaskDefinition"),
        Doc("The `family:revision` or ARN to run. With no revision, it follows the family's latest active one."),
    ] = None


class AwsvpcConfigurationStatus(Model):
    assignPublicIP: str | None = None
    securityGroups: list[str] | None = None
    subnets: list[str] | None = None


class NetworkConfigurationStatus(Model):
    awsVPCConfiguration: AwsvpcConfigurationStatus | None = None


class ServiceConnectResource(Model):
    discoveryARN: str | None = None
    discoveryName: str | None = None


class Deployment(Model):
    capacityProviderStrategy: list[CapacityProviderStrategyItem] | None = None
    createdAt: datetime | None = None
    desiredCount: Annotated[int | None, Volatile] = None
    failedTasks: Annotated[int | None, Volatile] = None
    id: str | None = None
    launchType: str | None = None
    networkConfiguration: NetworkConfigurationStatus | None = None
    pendingCount: Annotated[int | None, Volatile] = None
    platformFamily: str | None = None
    platformVersion: str | None = None
    rolloutState: str | None = None
    rolloutStateReason: str | None = None
    runningCount: Annotated[int | None, Volatile] = None
    serviceConnectConfiguration: ServiceConnectConfiguration | None = None
    serviceConnectResources: list[ServiceConnectResource] | None = None
    status: str | None = None
    taskDefinition: str | None = None
    updatedAt: Annotated[datetime | None, Volatile] = None


class Event(Model):
    createdAt: datetime | None = None
    id: str | None = None
    message: str | None = None


class LoadBalancerStatus(Model):
    containerName: str | None = None
    containerPort: int | None = None
    loadBalancerName: str | None = None
    targetGroupARN: str | None = None


class Scale(Model):
    unit: str | None = None
    value: float | None = None


class Tag(Model):
    key: str | None = None
    value: str | None = None


class TaskSet(Model):
    capacityProviderStrategy: list[CapacityProviderStrategyItem] | None = None
    clusterARN: str | None = None
    computedDesiredCount: Annotated[int | None, Volatile] = None
    createdAt: datetime | None = None
    externalID: str | None = None
    id: str | None = None
    launchType: str | None = None
    loadBalancers: list[LoadBalancerStatus] | None = None
    networkConfiguration: NetworkConfigurationStatus | None = None
    pendingCount: Annotated[int | None, Volatile] = None
    platformFamily: str | None = None
    platformVersion: str | None = None
    runningCount: Annotated[int | None, Volatile] = None
    scale: Scale | None = None
    serviceARN: str | None = None
    serviceRegistries: list[ServiceRegistry] | None = None
    stabilityStatus: str | None = None
    stabilityStatusAt: Annotated[datetime | None, Volatile] = None
    startedBy: str | None = None
    status: str | None = None
    tags: list[Tag] | None = None
    taskDefinition: str | None = None
    taskSetARN: str | None = None
    updatedAt: Annotated[datetime | None, Volatile] = None


class ServiceObservation(Model):
    clusterARN: str | None = None
    createdAt: datetime | None = None
    createdBy: str | None = None
    deployments: list[Deployment] | None = None
    events: Annotated[list[Event] | None, Volatile] = None
    loadBalancers: list[LoadBalancerStatus] | None = None
    networkConfiguration: NetworkConfigurationStatus | None = None
    pendingCount: Annotated[int | None, Volatile] = None
    platformFamily: str | None = None
    roleARN: str | None = None
    runningCount: Annotated[int | None, Volatile] = None
    serviceARN: str | None = None
    serviceName: str | None = None
    status: str | None = None
    taskARNs: Annotated[list[str] | None, Volatile] = None
    taskDefinition: str | None = None
    taskSets: list[TaskSet] | None = None


Service = Api(
    kind="Service",
    doc="An ECS service. The external name is its name.",
    parameters=ServiceParameters,
    observation=ServiceObservation,
)
