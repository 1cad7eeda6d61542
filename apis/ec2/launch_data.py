"""What a launch template and its versions say of an instance."""

from datetime import datetime
from typing import Annotated

from apis.ec2.shared import TagSpecification
from apis.markers import Sensitive, ZeroIsMeant
from apis.model import Model


class Ebs(Model):
    deleteOnTermination: Annotated[bool | None, ZeroIsMeant] = None
    ebsCardIndex: int | None = None
    encrypted: Annotated[bool | None, ZeroIsMeant] = None
    iops: int | None = None
    kmsKeyID: str | None = None
    snapshotID: str | None = None
    throughput: int | None = None
    volumeInitializationRate: int | None = None
    volumeSize: int | None = None
    volumeType: str | None = None


class BlockDeviceMapping(Model):
    deviceName: str | None = None
    ebs: Ebs | None = None
    noDevice: str | None = None
    virtualName: str | None = None


class CapacityReservationTarget(Model):
    capacityReservationID: str | None = None
    capacityReservationResourceGroupARN: str | None = None


class CapacityReservationSpecification(Model):
    capacityReservationPreference: str | None = None
    capacityReservationTarget: CapacityReservationTarget | None = None


class CpuOptions(Model):
    amdSevSnp: str | None = None
    coreCount: int | None = None
    nestedVirtualization: str | None = None
    threadsPerCore: int | None = None


class CreditSpecification(Model):
    cpuCredits: str | None = None


class ElasticGPUSpecification(Model):
    type_: str | None = None


class ElasticInferenceAccelerator(Model):
    count: int | None = None
    type_: str | None = None


class Switch(Model):
    enabled: bool | None = None


class HibernationOptions(Model):
    configured: bool | None = None


class IamInstanceProfile(Model):
    arn: str | None = None
    name: str | None = None


class SpotOptions(Model):
    blockDurationMinutes: int | None = None
    instanceInterruptionBehavior: str | None = None
    maxPrice: str | None = None
    spotInstanceType: str | None = None
    validUntil: datetime | None = None


class InstanceMarketOptions(Model):
    marketType: str | None = None
    spotOptions: SpotOptions | None = None


class IntegerRange(Model):
    max: Annotated[int | None, ZeroIsMeant] = None
    min: Annotated[int | None, ZeroIsMeant] = None


class NumberRange(Model):
    max: Annotated[float | None, ZeroIsMeant] = None
    min: float | None = None


class InstanceAttributes(Model):
    # Auto Scaling groups choose instance types by these too.
    acceleratorCount: IntegerRange | None = None
    acceleratorManufacturers: list[str] | None = None
    acceleratorNames: list[str] | None = None
    acceleratorTotalMemoryMiB: IntegerRange | None = None
    acceleratorTypes: list[str] | None = None
    allowedInstanceTypes: list[str] | None = None
    bareMetal: str | None = None
    baselineEBSBandwidthMbps: IntegerRange | None = None
    burstablePerformance: str | None = None
    cpuManufacturers: list[str] | None = None
    excludedInstanceTypes: list[str] | None = None
    instanceGenerations: list[str] | None = None
    localStorage: str | None = None
    localStorageTypes: list[str] | None = None
    memoryGiBPerVCPU: NumberRange | None = None
    memoryMiB: IntegerRange | None = None
    networkBandwidthGbps: NumberRange | None = None
    networkInterfaceCount: IntegerRange | None = None
    onDemandMaxPricePercentageOverLowestPrice: Annotated[int | None, ZeroIsMeant] = None
    requireHibernateSupport: bool | None = None
    spotMaxPricePercentageOverLowestPrice: Annotated[int | None, ZeroIsMeant] = None
    totalLocalStorageGB: NumberRange | None = None
    vCPUCount: IntegerRange | None = None


class PerformanceReference(Model):
    instanceFamily: str | None = None


class CpuPerformance(Model):
    references: list[PerformanceReference] | None = None


class BaselinePerformanceFactors(Model):
    cpu: CpuPerformance | None = None


class InstanceRequirements(InstanceAttributes):
    baselinePerformanceFactors: BaselinePerformanceFactors | None = None
    maxSpotPriceAsPercentageOfOptimalOnDemandPrice: int | None = None
    requireEncryptionInTransit: bool | None = None


class LicenseSpecification(Model):
    licenseConfigurationARN: str | None = None


class MaintenanceOptions(Model):
    autoRecovery: str | None = None


class MetadataOptions(Model):
    httpEndpoint: str | None = None
    httpProtocolIPv6: str | None = None
    httpPutResponseHopLimit: int | None = None
    httpTokens: str | None = None
    instanceMetadataTags: str | None = None


class ConnectionTrackingSpecification(Model):
    tcpEstablishedTimeout: int | None = None
    udpStreamTimeout: int | None = None
    udpTimeout: int | None = None


class EnaSrdUDPSpecification(Model):
    enaSrdUDPEnabled: bool | None = None


class EnaSrdSpecification(Model):
    enaSrdEnabled: bool | None = None
    enaSrdUDPSpecification: EnaSrdUDPSpecification | None = None


class Ipv4Prefix(Model):
    ipv4Prefix: str | None = None


class Ipv6Address(Model):
    ipv6Address: str | None = None


class Ipv6Prefix(Model):
    ipv6Prefix: str | None = None


class PrivateIPAddress(Model):
    primary: bool | None = None
    privateIPAddress: str | None = None


class NetworkInterface(Model):
    associateCarrierIPAddress: bool | None = None
    associatePublicIPAddress: Annotated[bool | None, ZeroIsMeant] = None
    connectionTrackingSpecification: ConnectionTrackingSpecification | None = None
    deleteOnTermination: Annotated[bool | None, ZeroIsMeant] = None
    description: str | None = None
    deviceIndex: int | None = None
    enaQueueCount: int | None = None
    enaSrdSpecification: EnaSrdSpecification | None = None
    groups: list[str] | None = None
    interfaceType: str | None = None
    ipv4PrefixCount: int | None = None
    ipv4Prefixes: list[Ipv4Prefix] | None = None
    ipv6AddressCount: int | None = None
    ipv6Addresses: list[Ipv6Address] | None = None
    ipv6PrefixCount: int | None = None
    ipv6Prefixes: list[Ipv6Prefix] | None = None
    networkCardIndex: int | None = None
    networkInterfaceID: str | None = None
    primaryIPv6: bool | None = None
    privateIPAddress: str | None = None
    privateIPAddresses: list[PrivateIPAddress] | None = None
    secondaryPrivateIPAddressCount: int | None = None
    subnetID: str | None = None


class NetworkPerformanceOptions(Model):
    bandwidthWeighting: str | None = None


class Placement(Model):
    affinity: str | None = None
    availabilityZone: str | None = None
    availabilityZoneID: str | None = None
    groupID: str | None = None
    groupName: str | None = None
    hostID: str | None = None
    hostResourceGroupARN: str | None = None
    partitionNumber: int | None = None
    spreadDomain: str | None = None
    tenancy: str | None = None


class PrivateDNSNameOptions(Model):
    enableResourceNameDNSAAAARecord: bool | None = None
    enableResourceNameDNSARecord: bool | None = None
    hostnameType: str | None = None


class SecondaryInterfaceAddress(Model):
    privateIPAddress: str | None = None


class SecondaryInterface(Model):
    deleteOnTermination: bool | None = None
    deviceIndex: int | None = None
    interfaceType: str | None = None
    networkCardIndex: int | None = None
    privateIPAddressCount: int | None = None
    privateIPAddresses: list[SecondaryInterfaceAddress] | None = None
    secondarySubnetID: str | None = None


class LaunchTemplateData(Model):
    blockDeviceMappings: list[BlockDeviceMapping] | None = None
    capacityReservationSpecification: CapacityReservationSpecification | None = None
    cpuOptions: CpuOptions | None = None
    creditSpecification: CreditSpecification | None = None
    disableAPIStop: bool | None = None
    disableAPITermination: bool | None = None
    ebsOptimized: bool | None = None
    elasticGPUSpecifications: list[ElasticGPUSpecification] | None = None
    elasticInferenceAccelerators: list[ElasticInferenceAccelerator] | None = None
    enclaveOptions: Switch | None = None
    hibernationOptions: HibernationOptions | None = None
    iamInstanceProfile: IamInstanceProfile | None = None
    imageID: str | None = None
    instanceInitiatedShutdownBehavior: str | None = None
    instanceMarketOptions: InstanceMarketOptions | None = None
    instanceRequirements: InstanceRequirements | None = None
    instanceType: str | None = None
    kernelID: str | None = None
    keyName: str | None = None
    licenseSpecifications: list[LicenseSpecification] | None = None
    maintenanceOptions: MaintenanceOptions | None = None
    metadataOptions: MetadataOptions | None = None
    monitoring: Switch | None = None
    networkInterfaces: list[NetworkInterface] | None = None
    networkPerformanceOptions: NetworkPerformanceOptions | None = None
    placement: Placement | None = None
    privateDNSNameOptions: PrivateDNSNameOptions | None = None
    ramDiskID: str | None = None
    secondaryInterfaces: list[SecondaryInterface] | None = None
    securityGroupIDs: list[str] | None = None
    securityGroups: list[str] | None = None
    tagSpecifications: list[TagSpecification] | None = None
    userData: Annotated[str | None, Sensitive] = None


class MetadataOptionsStatus(MetadataOptions):
    state: str | None = None


class Ipv6AddressStatus(Ipv6Address):
    isPrimaryIPv6: bool | None = None


class NetworkInterfaceStatus(NetworkInterface):
    ipv6Addresses: list[Ipv6AddressStatus] | None = None  # type: ignore[assignment]


class LaunchTemplateDataStatus(LaunchTemplateData):
    metadataOptions: MetadataOptionsStatus | None = None
    networkInterfaces: list[NetworkInterfaceStatus] | None = None  # type: ignore[assignment]


class ValidationError(Model):
    code: str | None = None
    message: str | None = None


class ValidationWarning(Model):
    errors: list[ValidationError] | None = None
