from datetime import datetime
from typing import Annotated

from apis.common import Region, SecretKeySelector, TagMap
from apis.markers import Aws, AwsDefault, CreateOnly, Doc, LateInit, Local, Read, Reference, Sensitive, WriteOnly
from apis.meaning import IgnoreCase, KmsKey, Version
from apis.model import Api, Model


class Configuration(Model):
    id: str | None = None
    revision: int | None = None


class EncryptionOptions(Model):
    kmsKeyID: Annotated[str | None, KmsKey] = None
    useAWSOwnedKey: Annotated[bool | None, AwsDefault(True)] = None


class LdapServer(Model):
    hosts: list[str] | None = None
    roleBase: str | None = None
    roleName: str | None = None
    roleSearchMatching: str | None = None
    roleSearchSubtree: bool | None = None
    serviceAccountUsername: str | None = None
    userBase: str | None = None
    userRoleName: str | None = None
    userSearchMatching: str | None = None
    userSearchSubtree: bool | None = None


class LdapServerMetadata(LdapServer):
    serviceAccountPassword: Annotated[str | None, Sensitive, WriteOnly] = None


class Logs(Model):
    audit: bool | None = None
    general: bool | None = None


class MaintenanceWindowStartTime(Model):
    dayOfWeek: Annotated[str | None, IgnoreCase] = None
    timeOfDay: str | None = None
    timeZone: str | None = None


class BrokerUser(Model):
    consoleAccess: bool | None = None
    groups: list[str] | None = None
    passwordSecretRef: Annotated[
        SecretKeySelector | None, Local, Doc("The key of a Secret that holds the user's password.")
    ] = None
    username: str | None = None


class BrokerParameters(Model):
    authenticationStrategy: Annotated[str | None, IgnoreCase, LateInit] = None
    autoMinorVersionUpgrade: bool
    configuration: Annotated[Configuration | None, Read("Configurations.Current")] = None
    creatorRequestID: Annotated[str | None, Local] = None
    dataReplicationMode: Annotated[str | None, IgnoreCase, AwsDefault("NONE")] = None
    dataReplicationPrimaryBrokerARN: Annotated[str | None, CreateOnly, WriteOnly] = None
    deploymentMode: Annotated[str, CreateOnly, IgnoreCase]
    encryptionOptions: Annotated[EncryptionOptions | None, CreateOnly, LateInit] = None
    engineType: Annotated[str, CreateOnly, IgnoreCase]
    engineVersion: Annotated[str, Version]
    hostInstanceType: str
    ldapServerMetadata: LdapServerMetadata | None = None
    logs: Annotated[Logs | None, LateInit] = None
    maintenanceWindowStartTime: Annotated[MaintenanceWindowStartTime | None, LateInit] = None
    publiclyAccessible: Annotated[bool, CreateOnly]
    region: Region
    securityGroups: Annotated[
        list[str] | None, Reference("ec2/SecurityGroup", ref="securityGroupIdRefs", selector="securityGroupIdSelector")
    ] = None
    storageType: Annotated[str | None, CreateOnly, IgnoreCase] = None
    subnetIDs: Annotated[list[str] | None, CreateOnly, Reference("ec2/Subnet")] = None
    tags: TagMap = None
    users: Annotated[
        list[BrokerUser] | None,
        Doc("The broker's own users. Others are left alone. The first is published, and RabbitMQ's cannot change."),
    ] = None


class BrokerInstance(Model):
    consoleURL: str | None = None
    endpoints: list[str] | None = None
    ipAddress: str | None = None


class Configurations(Model):
    current: Configuration | None = None
    history: list[Configuration] | None = None
    pending: Configuration | None = None


class LogsSummary(Model):
    audit: bool | None = None
    auditLogGroup: str | None = None
    general: bool | None = None
    generalLogGroup: str | None = None
    pending: Logs | None = None


class UserStatus(Model):
    pendingChange: str | None = None
    username: str | None = None


class BrokerObservation(Model):
    brokerARN: str | None = None
    brokerID: str | None = None
    brokerInstances: list[BrokerInstance] | None = None
    brokerState: str | None = None
    configurations: Configurations | None = None
    created: datetime | None = None
    logsSummary: Annotated[LogsSummary | None, Aws("Logs")] = None
    pendingAuthenticationStrategy: str | None = None
    pendingEngineVersion: str | None = None
    pendingHostInstanceType: str | None = None
    pendingLDAPServerMetadata: LdapServer | None = None
    pendingSecurityGroups: list[str] | None = None
    users: list[UserStatus] | None = None


Broker = Api(
    kind="Broker",
    doc="An Amazon MQ broker. It is never rebooted: many changes wait for its maintenance window.",
    parameters=BrokerParameters,
    observation=BrokerObservation,
)
