from typing import Annotated

from apis.common import Region
from apis.ec2.launch_data import InstanceAttributes
from apis.markers import (
    AwsDefault,
    Canonical,
    Clearable,
    CreateOnly,
    Doc,
    Key,
    LateInit,
    Local,
    Ordered,
    Partial,
    Read,
    Reference,
    Remembered,
    Volatile,
    WriteOnly,
    ZeroIsMeant,
)
from apis.model import Api, Model


def _comma_separated(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, text.split(","))))


def _health_checks(text: str) -> frozenset[str]:
    """EC2's own check is always on."""
    return _comma_separated(text) | {"EC2"}


class TemplateSpecification(Model):
    launchTemplateID: str | None = None
    launchTemplateName: str | None = None
    version: Annotated[str | None, AwsDefault("$Default")] = None


class OwnTemplate(TemplateSpecification):
    launchTemplateName: Annotated[str | None, Reference("ec2/LaunchTemplate")] = None


class LifecycleHook(Model):
    defaultResult: str | None = None
    heartbeatTimeout: int | None = None
    lifecycleHookName: str | None = None
    lifecycleTransition: str | None = None
    notificationMetadata: str | None = None
    notificationTargetARN: str | None = None
    roleARN: str | None = None


class InstancesDistribution(Model):
    onDemandAllocationStrategy: str | None = None
    onDemandBaseCapacity: int | None = None
    onDemandPercentageAboveBaseCapacity: Annotated[int | None, ZeroIsMeant] = None
    spotAllocationStrategy: str | None = None
    spotInstancePools: int | None = None
    spotMaxPrice: Annotated[str | None, Clearable("")] = None


class Override(Model):
    instanceRequirements: InstanceAttributes | None = None
    instanceType: str | None = None
    launchTemplateSpecification: TemplateSpecification | None = None
    weightedCapacity: str | None = None


class TemplateWithOverrides(Model):
    launchTemplateSpecification: TemplateSpecification | None = None
    overrides: Annotated[list[Override] | None, Ordered, Key("instanceType")] = None


class MixedInstancesPolicy(Model):
    instancesDistribution: InstancesDistribution | None = None
    launchTemplate: TemplateWithOverrides | None = None


class Tag(Model):
    key: str | None = None
    propagateAtLaunch: bool | None = None
    resourceID: Annotated[str | None, Local, Doc("It is always the group's name.")] = None
    resourceType: Annotated[str | None, Local, Doc("It is always `auto-scaling-group`.")] = None
    value: str | None = None


class AutoScalingGroupParameters(Model):
    availabilityZones: Annotated[
        list[str] | None, Doc("The zones to launch in. Where `vpcZoneIdentifier` is set, its subnets decide them.")
    ] = None
    capacityRebalance: bool | None = None
    context: str | None = None
    defaultCooldown: Annotated[int | None, ZeroIsMeant, LateInit] = None
    defaultInstanceWarmup: Annotated[int | None, Clearable(-1), AwsDefault(-1)] = None
    desiredCapacity: Annotated[
        int | None,
        ZeroIsMeant,
        Doc("The group's size. It is enforced, so under autoscaling leave it out or give it in `initProvider`."),
    ] = None
    desiredCapacityType: Annotated[str | None, AwsDefault("units")] = None
    healthCheckGracePeriod: Annotated[int | None, LateInit] = None
    healthCheckType: Annotated[str | None, LateInit, Canonical(_health_checks)] = None
    instanceID: Annotated[str | None, CreateOnly, WriteOnly] = None
    launchConfigurationName: str | None = None
    launchTemplate: OwnTemplate | None = None
    lifecycleHookSpecificationList: Annotated[
        list[LifecycleHook] | None, Partial, Remembered, Key("lifecycleHookName"), Read("LifecycleHooks")
    ] = None
    loadBalancerNames: list[str] | None = None
    maxInstanceLifetime: Annotated[int | None, Clearable(0)] = None
    maxSize: int
    minSize: int
    mixedInstancesPolicy: MixedInstancesPolicy | None = None
    newInstancesProtectedFromScaleIn: bool | None = None
    placementGroup: Annotated[str | None, Clearable("")] = None
    region: Region
    serviceLinkedRoleARN: Annotated[str | None, LateInit] = None
    tags: Annotated[list[Tag] | None, Key("key")] = None
    targetGroupARNs: Annotated[list[str] | None, Reference("elbv2/TargetGroup")] = None
    terminationPolicies: Annotated[list[str] | None, LateInit, Ordered] = None
    vpcZoneIdentifier: Annotated[str | None, Canonical(_comma_separated)] = None


class EnabledMetric(Model):
    granularity: str | None = None
    metric: str | None = None


class Instance(Model):
    availabilityZone: str | None = None
    healthStatus: str | None = None
    instanceID: str | None = None
    instanceType: str | None = None
    launchConfigurationName: str | None = None
    launchTemplate: TemplateSpecification | None = None
    lifecycleState: str | None = None
    protectedFromScaleIn: bool | None = None
    weightedCapacity: str | None = None


class SuspendedProcess(Model):
    processName: str | None = None
    suspensionReason: str | None = None


class TrafficSource(Model):
    identifier: str | None = None
    type_: str | None = None


class InstanceReusePolicy(Model):
    reuseOnScaleIn: bool | None = None


class WarmPoolConfiguration(Model):
    instanceReusePolicy: InstanceReusePolicy | None = None
    maxGroupPreparedCapacity: int | None = None
    minSize: int | None = None
    poolState: str | None = None
    status: str | None = None


class AutoScalingGroupObservation(Model):
    autoScalingGroupARN: str | None = None
    autoScalingGroupName: str | None = None
    availabilityZones: list[str] | None = None
    capacityRebalance: bool | None = None
    defaultCooldown: int | None = None
    defaultInstanceWarmup: int | None = None
    desiredCapacity: Annotated[int | None, Volatile] = None
    desiredCapacityType: str | None = None
    enabledMetrics: list[EnabledMetric] | None = None
    healthCheckGracePeriod: int | None = None
    healthCheckType: str | None = None
    instances: Annotated[list[Instance] | None, Volatile] = None
    launchConfigurationName: str | None = None
    launchTemplate: TemplateSpecification | None = None
    loadBalancerNames: list[str] | None = None
    maxInstanceLifetime: int | None = None
    maxSize: int | None = None
    minSize: int | None = None
    mixedInstancesPolicy: MixedInstancesPolicy | None = None
    newInstancesProtectedFromScaleIn: bool | None = None
    placementGroup: str | None = None
    predictedCapacity: Annotated[int | None, Volatile] = None
    serviceLinkedRoleARN: str | None = None
    status: str | None = None
    suspendedProcesses: list[SuspendedProcess] | None = None
    tags: list[Tag] | None = None
    targetGroupARNs: list[str] | None = None
    terminationPolicies: list[str] | None = None
    trafficSources: list[TrafficSource] | None = None
    vpcZoneIdentifier: str | None = None
    warmPoolConfiguration: WarmPoolConfiguration | None = None
    warmPoolSize: Annotated[int | None, Volatile] = None


AutoScalingGroup = Api(
    kind="AutoScalingGroup",
    doc="An EC2 Auto Scaling group. The external name is its name. Deleting it terminates its instances.",
    parameters=AutoScalingGroupParameters,
    observation=AutoScalingGroupObservation,
)
