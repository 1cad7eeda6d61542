from typing import Annotated

from apis.common import OptionalRegion, TagList
from apis.markers import Aws, CreateOnly, LateInit, Reference, Volatile
from apis.meaning import Cidr
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class SubnetParameters(Model):
    assignIpv6AddressOnCreation: Annotated[bool | None, LateInit] = None
    availabilityZone: Annotated[str | None, CreateOnly, LateInit] = None
    availabilityZoneId: Annotated[str | None, CreateOnly, LateInit] = None
    cidrBlock: Annotated[str, CreateOnly, Cidr]
    ipv6CIDRBlock: Annotated[str | None, LateInit, Cidr] = None
    mapPublicIPOnLaunch: Annotated[bool | None, LateInit] = None
    region: OptionalRegion = None
    tags: TagList = None
    vpcId: Annotated[str | None, CreateOnly, LateInit, Reference("ec2/VPC")] = None


class SubnetObservation(Model):
    availableIpAddressCount: Annotated[int | None, Volatile] = None
    defaultForAz: bool | None = None
    subnetId: str | None = None
    subnetState: Annotated[str | None, Aws("State")] = None


Subnet = Api(
    kind="Subnet",
    doc="A range of addresses in a VPC.",
    parameters=SubnetParameters,
    observation=SubnetObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId", "CIDR": ".spec.forProvider.cidrBlock"},
)
