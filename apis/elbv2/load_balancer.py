from datetime import datetime
from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Aws, AwsDefault, CreateOnly, Reference
from apis.meaning import IgnoreCase
from apis.model import Api, Model


class Addresses(Model):
    allocationID: str | None = None
    iPv6Address: str | None = None
    privateIPv4Address: str | None = None


class SubnetMapping(Addresses):
    subnetID: str | None = None


class LoadBalancerParameters(Model):
    customerOwnedIPv4Pool: Annotated[str | None, CreateOnly] = None
    ipAddressType: Annotated[str | None, AwsDefault("ipv4")] = None
    loadBalancerType: Annotated[str | None, CreateOnly, Aws("Type")] = None
    name: Annotated[str, CreateOnly, IgnoreCase, Aws("LoadBalancerName")]
    region: Region
    scheme: Annotated[str | None, CreateOnly, IgnoreCase] = None
    securityGroups: Annotated[list[str] | None, Reference("ec2/SecurityGroup")] = None
    subnetMappings: list[SubnetMapping] | None = None
    subnets: Annotated[list[str] | None, Reference("ec2/Subnet")] = None
    tags: TagList = None


class LoadBalancerAddress(Addresses):
    ipAddress: str | None = None


class AvailabilityZone(Model):
    loadBalancerAddresses: list[LoadBalancerAddress] | None = None
    outpostID: str | None = None
    subnetID: str | None = None
    zoneName: str | None = None


class State(Model):
    code: str | None = None
    reason: str | None = None


class LoadBalancerObservation(Model):
    availabilityZones: list[AvailabilityZone] | None = None
    canonicalHostedZoneID: str | None = None
    createdTime: datetime | None = None
    dnsName: str | None = None
    enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: str | None = None
    loadBalancerARN: str | None = None
    loadBalancerName: str | None = None
    state: State | None = None
    type_: str | None = None
    vpcID: str | None = None


LoadBalancer = Api(
    kind="LoadBalancer",
    doc="An application, network or gateway load balancer. The external name is its ARN.",
    parameters=LoadBalancerParameters,
    observation=LoadBalancerObservation,
)
