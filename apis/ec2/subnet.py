from typing import Annotated

from apis.common import OptionalRegion, TagList
from apis.markers import Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class SubnetParameters(Model):
    assignIpv6AddressOnCreation: bool | None = None
    availabilityZone: str | None = None
    availabilityZoneId: str | None = None
    cidrBlock: str
    ipv6CIDRBlock: str | None = None
    mapPublicIPOnLaunch: bool | None = None
    region: OptionalRegion = None
    tags: TagList = None
    vpcId: Annotated[str | None, Reference("TODO")] = None


class SubnetObservation(Model):
    availableIpAddressCount: int | None = None
    defaultForAz: bool | None = None
    subnetId: str | None = None
    subnetState: str | None = None


Subnet = Api(
    kind="Subnet",
    doc="TODO",
    parameters=SubnetParameters,
    observation=SubnetObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId", "CIDR": ".spec.forProvider.cidrBlock"},
)
