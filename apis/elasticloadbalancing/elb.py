from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Aws, CreateOnly, Doc, LateInit, Read, Reference
from apis.meaning import IgnoreCase
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class HealthCheck(Model):
    healthyThreshold: int
    interval: int
    target: str
    timeout: int
    unhealthyThreshold: int


class Listener(Model):
    instancePort: int
    instanceProtocol: Annotated[str | None, IgnoreCase] = None
    loadBalancerPort: int
    protocol: Annotated[str, IgnoreCase]
    sslCertificateId: str | None = None


class ELBParameters(Model):
    availabilityZones: Annotated[
        list[str] | None, Doc("The zones whose default subnets are used. Where subnetIds is set, that decides instead.")
    ] = None
    healthCheck: HealthCheck | None = None
    listeners: Annotated[list[Listener], Read("ListenerDescriptions[].Listener")]
    region: Region
    scheme: Annotated[str | None, CreateOnly, LateInit] = None
    securityGroupIds: Annotated[list[str] | None, LateInit, Aws("SecurityGroups"), Reference("ec2/SecurityGroup")] = (
        None
    )
    subnetIds: Annotated[list[str] | None, Aws("Subnets"), Reference("ec2/Subnet")] = None
    tags: TagList = None


class BackendServer(Model):
    instancePort: int | None = None
    policyNames: list[str] | None = None


class ELBObservation(Model):
    backendServerDescriptions: list[BackendServer] | None = None
    canonicalHostedZoneName: str | None = None
    canonicalHostedZoneNameId: str | None = None
    dnsName: str | None = None
    vpcId: str | None = None


ELB = Api(
    kind="ELB",
    doc="A Classic Load Balancer.",
    parameters=ELBParameters,
    observation=ELBObservation,
    columns={
        "ELBNAME": EXTERNAL_NAME_COLUMN,
        "DNSNAME": ".status.atProvider.dnsName",
        "VPCID": ".status.atProvider.vpcId",
    },
)
