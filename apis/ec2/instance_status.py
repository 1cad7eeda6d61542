"""What AWS reports of an instance."""

from datetime import datetime
from typing import Annotated

from apis.common import Tag
from apis.markers import Aws
from apis.model import Model


class CapacityReservationTargetStatus(Model):
    capacityReservationId: str | None = None


class HibernationStatus(Model):
    configured: bool | None = None


class EbsStatus(Model):
    attachTime: datetime | None = None
    deleteOnTermination: bool | None = None
    status: str | None = None
    volumeId: str | None = None


class BlockDeviceMappingStatus(Model):
    deviceName: str | None = None
    ebs: EbsStatus | None = None


class CapacityReservationSpecificationStatus(Model):
    capacityReservationPreference: str | None = None
    capacityReservationTarget: CapacityReservationTargetStatus | None = None


class CpuOptionsStatus(Model):
    coreCount: int | None = None
    threadsPerCore: int | None = None


class ElasticGpuAssociation(Model):
    elasticGpuAssociationId: str | None = None
    elasticGpuAssociationState: str | None = None
    elasticGpuAssociationTime: str | None = None
    elasticGpuId: str | None = None


class ElasticInferenceAcceleratorAssociation(Model):
    elasticInferenceAcceleratorArn: str | None = None
    elasticInferenceAcceleratorAssociationId: str | None = None
    elasticInferenceAcceleratorAssociationState: str | None = None
    elasticInferenceAcceleratorAssociationTime: datetime | None = None


class IamInstanceProfileStatus(Model):
    arn: str | None = None
    id: str | None = None


class LicenseStatus(Model):
    licenseConfigurationArn: str | None = None


class MetadataOptionsStatus(Model):
    httpEndpoint: str | None = None
    httpPutResponseHopLimit: int | None = None
    httpTokens: str | None = None


class MonitoringStatus(Model):
    state: str | None = None


class Association(Model):
    ipOwnerId: str | None = None
    publicDnsName: str | None = None
    publicIp: str | None = None


class Attachment(Model):
    attachTime: datetime | None = None
    attachmentId: str | None = None
    deleteOnTermination: bool | None = None
    deviceIndex: int | None = None
    status: str | None = None


class Group(Model):
    groupId: str | None = None
    groupName: str | None = None


class Ipv6AddressStatus(Model):
    ipv6Address: str | None = None


class PrivateIpAddressStatus(Model):
    association: Association | None = None
    primary: bool | None = None
    privateDnsName: str | None = None
    privateIpAddress: str | None = None


class NetworkInterfaceStatus(Model):
    association: Association | None = None
    attachment: Attachment | None = None
    description: str | None = None
    groups: list[Group] | None = None
    interfaceType: str | None = None
    ipv6Addresses: list[Ipv6AddressStatus] | None = None
    macAddress: str | None = None
    networkInterfaceId: str | None = None
    ownerId: str | None = None
    privateDnsName: str | None = None
    privateIpAddress: str | None = None
    privateIpAddresses: list[PrivateIpAddressStatus] | None = None
    sourceDestCheck: bool | None = None
    status: str | None = None
    subnetId: str | None = None
    vpcId: str | None = None


class PlacementStatus(Model):
    affinity: str | None = None
    availabilityZone: str | None = None
    groupName: str | None = None
    hostId: str | None = None
    hostResourceGroupArn: str | None = None
    partitionNumber: int | None = None
    spreadDomain: str | None = None
    tenancy: str | None = None


class ProductCode(Model):
    productCodeId: str | None = None
    productCodeType: str | None = None


class StateReason(Model):
    code: str | None = None
    message: str | None = None


class InstanceObservation(Model):
    amiLaunchIndex: int | None = None
    architecture: str | None = None
    blockDeviceMapping: Annotated[list[BlockDeviceMappingStatus] | None, Aws("BlockDeviceMappings")] = None
    capacityReservationId: str | None = None
    capacityReservationSpecification: CapacityReservationSpecificationStatus | None = None
    clientToken: str | None = None
    cpuOptions: CpuOptionsStatus | None = None
    disableAPITermination: bool | None = None
    ebs: Annotated[str | None, Aws("RootDeviceName")] = None
    ebsOptimized: bool | None = None
    elasticGpuAssociation: Annotated[list[ElasticGpuAssociation] | None, Aws("ElasticGpuAssociations")] = None
    elasticInferenceAcceleratorAssociations: list[ElasticInferenceAcceleratorAssociation] | None = None
    enaSupport: bool | None = None
    hibernationOptions: HibernationStatus | None = None
    hypervisor: str | None = None
    iamInstanceProfile: IamInstanceProfileStatus | None = None
    imageId: str | None = None
    instanceId: str | None = None
    instanceInitiatedShutdownBehavior: str | None = None
    instanceLifecyle: Annotated[str | None, Aws("InstanceLifecycle")] = None
    instanceType: str | None = None
    kernelId: str | None = None
    launchTime: datetime | None = None
    licenseSet: Annotated[list[LicenseStatus] | None, Aws("Licenses")] = None
    metadataOptions: MetadataOptionsStatus | None = None
    monitoring: MonitoringStatus | None = None
    networkInterfaces: list[NetworkInterfaceStatus] | None = None
    outpostArn: str | None = None
    placement: PlacementStatus | None = None
    platform: str | None = None
    privateDnsName: str | None = None
    privateIpAddress: str | None = None
    productCodes: list[ProductCode] | None = None
    publicDnsName: str | None = None
    publicIpAddress: str | None = None
    ramDiskId: str | None = None
    rootDeviceType: str | None = None
    securityGroups: list[Group] | None = None
    sourceDestCheck: bool | None = None
    spotInstanceId: Annotated[str | None, Aws("SpotInstanceRequestId")] = None
    sriovNetSupport: str | None = None
    state: Annotated[str | None, Aws("State.Name")] = None
    stateReason: StateReason | None = None
    stateTransitionReason: str | None = None
    subnetId: str | None = None
    tags: list[Tag] | None = None
    userData: str | None = None
    virualizationType: Annotated[str | None, Aws("VirtualizationType")] = None
    vpcId: str | None = None
