"""The structures in the status of instances and clusters."""

from datetime import datetime

from apis.model import Model
from apis.rds.instances import ProcessorFeature


class AssociatedRole(Model):
    featureName: str | None = None
    roleARN: str | None = None
    status: str | None = None


class CertificateDetails(Model):
    cAIdentifier: str | None = None
    validTill: datetime | None = None


class ParameterGroupStatus(Model):
    dbParameterGroupName: str | None = None
    parameterApplyStatus: str | None = None


class SecurityGroupMembership(Model):
    dbSecurityGroupName: str | None = None
    status: str | None = None


class Zone(Model):
    name: str | None = None


class Outpost(Model):
    arn: str | None = None


class Subnet(Model):
    subnetAvailabilityZone: Zone | None = None
    subnetIdentifier: str | None = None
    subnetOutpost: Outpost | None = None
    subnetStatus: str | None = None


class SubnetGroup(Model):
    dbSubnetGroupARN: str | None = None
    dbSubnetGroupDescription: str | None = None
    dbSubnetGroupName: str | None = None
    subnetGroupStatus: str | None = None
    subnets: list[Subnet] | None = None
    supportedNetworkTypes: list[str] | None = None
    vpcID: str | None = None


class DomainMembership(Model):
    authSecretARN: str | None = None
    dnsIPs: list[str] | None = None
    domain: str | None = None
    fQDN: str | None = None
    iamRoleName: str | None = None
    oU: str | None = None
    status: str | None = None


class Endpoint(Model):
    address: str | None = None
    hostedZoneID: str | None = None
    port: int | None = None


class MasterUserSecret(Model):
    kmsKeyID: str | None = None
    secretARN: str | None = None
    secretStatus: str | None = None


class OptionGroupMembership(Model):
    optionGroupName: str | None = None
    status: str | None = None


class PendingCloudwatchLogsExports(Model):
    logTypesToDisable: list[str] | None = None
    logTypesToEnable: list[str] | None = None


class PendingModifiedValues(Model):
    allocatedStorage: int | None = None
    automationMode: str | None = None
    backupRetentionPeriod: int | None = None
    caCertificateIdentifier: str | None = None
    dbInstanceClass: str | None = None
    dbInstanceIdentifier: str | None = None
    dbSubnetGroupName: str | None = None
    dedicatedLogVolume: bool | None = None
    engine: str | None = None
    engineVersion: str | None = None
    iamDatabaseAuthenticationEnabled: bool | None = None
    iops: int | None = None
    licenseModel: str | None = None
    masterUserPassword: str | None = None
    multiAZ: bool | None = None
    multiTenant: bool | None = None
    pendingCloudwatchLogsExports: PendingCloudwatchLogsExports | None = None
    port: int | None = None
    processorFeatures: list[ProcessorFeature] | None = None
    resumeFullAutomationModeTime: datetime | None = None
    storageThroughput: int | None = None
    storageType: str | None = None


class StatusInfo(Model):
    message: str | None = None
    normal: bool | None = None
    status: str | None = None
    statusType: str | None = None


class VpcSecurityGroup(Model):
    status: str | None = None
    vpcSecurityGroupID: str | None = None
