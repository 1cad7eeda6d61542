from typing import Annotated

from apis.common import TagMap
from apis.markers import Aws, Clearable, CreateOnly, Doc, LateInit, Read, Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model
from apis.route53.names import DnsName, Route53Id

_VPC = Doc(
    "The VPC of a private zone. An edit associates the new VPC and then disassociates the old one."
    " Associations that somebody else made are left alone."
)


class ZoneConfig(Model):
    comment: Annotated[str | None, Clearable("")] = None
    privateZone: Annotated[bool | None, CreateOnly, LateInit] = None


class ZoneVpc(Model):
    vpcId: Annotated[str | None, Reference("ec2/VPC")] = None
    vpcRegion: str | None = None


class HostedZoneParameters(Model):
    config: Annotated[ZoneConfig | None, Aws("HostedZoneConfig", "HostedZone.Config")] = None
    delegationSetId: Annotated[str | None, CreateOnly, LateInit, Route53Id, Read("DelegationSet.Id")] = None
    name: Annotated[str, CreateOnly, DnsName, Read("HostedZone.Name")]
    tags: TagMap = None
    vpc: Annotated[ZoneVpc | None, _VPC] = None


class DelegationSet(Model):
    callerReference: str | None = None
    id: str | None = None
    nameServers: list[str] | None = None


class LinkedService(Model):
    description: str | None = None
    servicePrincipal: str | None = None


class ZoneSummary(Model):
    callerReference: str | None = None
    id: str | None = None
    linkedService: LinkedService | None = None
    resourceRecordSetCount: int | None = None


class AssociatedVpc(Model):
    vpcId: str | None = None
    vpcRegion: str | None = None


class HostedZoneObservation(Model):
    delegationSet: DelegationSet | None = None
    hostedZone: ZoneSummary | None = None
    vpcs: list[AssociatedVpc] | None = None


HostedZone = Api(
    kind="HostedZone",
    doc="A public or private Route 53 hosted zone.",
    parameters=HostedZoneParameters,
    observation=HostedZoneObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "RRs": ".status.atProvider.hostedZone.resourceRecordSetCount"},
)
