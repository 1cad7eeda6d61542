from typing import Annotated

from apis.common import Region, TagMap
from apis.markers import ARN, AwsDefault, Clearable, CreateOnly, Doc, LateInit, Read, Reference
from apis.meaning import Floor, KmsKey, Version
from apis.model import Api, Model
from apis.statements import Policy, SamePolicy


class PublicAccess(Model):
    type: Annotated[str | None, AwsDefault("DISABLED")] = None


class Switch(Model):
    enabled: bool | None = None


class Sasl(Model):
    iam: Switch | None = None
    scram: Switch | None = None


class VpcClientAuthentication(Model):
    sasl: Sasl | None = None
    tls: Switch | None = None


class VpcConnectivity(Model):
    clientAuthentication: VpcClientAuthentication | None = None


class ConnectivityInfo(Model):
    publicAccess: PublicAccess | None = None
    vpcConnectivity: VpcConnectivity | None = None


class ProvisionedThroughput(Model):
    enabled: bool | None = None
    volumeThroughput: int | None = None


class EbsStorageInfo(Model):
    provisionedThroughput: ProvisionedThroughput | None = None
    volumeSize: Annotated[
        int | None,
        Floor,
        Doc("The least size of each broker's volume, in GiB. It can grow by itself, and never shrinks."),
    ] = None


class StorageInfo(Model):
    ebsStorageInfo: EbsStorageInfo | None = None


class BrokerNodeGroupInfo(Model):
    clientSubnets: Annotated[list[str] | None, CreateOnly, Reference("ec2/Subnet")] = None
    connectivityInfo: ConnectivityInfo | None = None
    instanceType: str | None = None
    securityGroups: Annotated[list[str] | None, CreateOnly, LateInit, Reference("ec2/SecurityGroup")] = None
    storageInfo: StorageInfo | None = None


class Tls(Model):
    certificateAuthorityARNList: list[str] | None = None
    enabled: bool | None = None


class ClientAuthentication(Model):
    sasl: Sasl | None = None
    tls: Tls | None = None
    unauthenticated: Switch | None = None


class ConfigurationInfo(Model):
    arn: Annotated[str | None, Reference("kafka/Configuration", ARN)] = None
    revision: Annotated[
        int | None, Doc("The configuration's revision. By default, the latest at the time that it is applied.")
    ] = None


class EncryptionAtRest(Model):
    dataVolumeKMSKeyID: Annotated[str | None, KmsKey] = None


class EncryptionInTransit(Model):
    clientBroker: str | None = None
    inCluster: Annotated[bool | None, CreateOnly, AwsDefault(True)] = None


class EncryptionInfo(Model):
    encryptionAtRest: Annotated[EncryptionAtRest | None, CreateOnly] = None
    encryptionInTransit: EncryptionInTransit | None = None


class CloudWatchLogs(Model):
    enabled: bool | None = None
    logGroup: str | None = None


class FirehoseLogs(Model):
    deliveryStream: str | None = None
    enabled: bool | None = None


class S3Logs(Model):
    bucket: str | None = None
    enabled: bool | None = None
    prefix: str | None = None


class BrokerLogs(Model):
    cloudWatchLogs: CloudWatchLogs | None = None
    firehose: FirehoseLogs | None = None
    s3: S3Logs | None = None


class LoggingInfo(Model):
    brokerLogs: BrokerLogs | None = None


class Exporter(Model):
    enabledInBroker: bool | None = None


class Prometheus(Model):
    jmxExporter: Exporter | None = None
    nodeExporter: Exporter | None = None


class OpenMonitoring(Model):
    prometheus: Prometheus | None = None


class ClusterParameters(Model):
    brokerNodeGroupInfo: BrokerNodeGroupInfo | None = None
    clientAuthentication: ClientAuthentication | None = None
    clusterName: Annotated[str, CreateOnly]
    clusterPolicy: Annotated[Policy | None, Clearable(), SamePolicy, Doc("The cluster's resource policy.")] = None
    configurationInfo: Annotated[
        ConfigurationInfo | None,
        Read("CurrentBrokerSoftwareInfo.{arn: ConfigurationArn, revision: ConfigurationRevision}"),
    ] = None
    encryptionInfo: Annotated[EncryptionInfo | None, LateInit] = None
    enhancedMonitoring: Annotated[str | None, LateInit, AwsDefault("DEFAULT")] = None
    kafkaVersion: Annotated[str, Version, Read("CurrentBrokerSoftwareInfo.KafkaVersion")]
    loggingInfo: LoggingInfo | None = None
    numberOfBrokerNodes: int
    openMonitoring: OpenMonitoring | None = None
    region: Region
    storageMode: Annotated[str | None, AwsDefault("LOCAL")] = None
    tags: TagMap = None


class PublicAccessStatus(Model):
    type_: str | None = None


class ConnectivityInfoStatus(Model):
    publicAccess: PublicAccessStatus | None = None
    vpcConnectivity: VpcConnectivity | None = None


class BrokerNodeGroupInfoStatus(Model):
    brokerAZDistribution: str | None = None
    clientSubnets: list[str] | None = None
    connectivityInfo: ConnectivityInfoStatus | None = None
    instanceType: str | None = None
    securityGroups: list[str] | None = None
    storageInfo: StorageInfo | None = None
    zoneIDs: list[str] | None = None


class ClusterObservation(Model):
    brokerNodeGroupInfo: BrokerNodeGroupInfoStatus | None = None
    clusterARN: str | None = None
    clusterPolicyVersion: Annotated[str | None, Read("ClusterPolicy.CurrentVersion")] = None
    state: str | None = None


Cluster = Api(
    kind="Cluster",
    doc="A provisioned cluster of Amazon MSK.",
    parameters=ClusterParameters,
    observation=ClusterObservation,
)
