import operator
from typing import Annotated

from apis.common import Nothing
from apis.markers import Aws, Clearable, Identity, Matches, Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model
from apis.route53.names import DnsName, Route53Id


class AliasTarget(Model):
    dnsName: Annotated[str | None, DnsName, Reference("elbv2/LoadBalancer", "status.atProvider.dnsName")] = None
    evaluateTargetHealth: bool
    hostedZoneId: Annotated[
        str | None, Route53Id, Reference("elbv2/LoadBalancer", "status.atProvider.canonicalHostedZoneID")
    ] = None


class GeoLocation(Model):
    continentCode: str | None = None
    countryCode: str | None = None
    subdivisionCode: str | None = None


class ResourceRecord(Model):
    value: str


class ResourceRecordSetParameters(Model):
    aliasTarget: Annotated[AliasTarget | None, Clearable()] = None
    failover: str | None = None
    geoLocation: Annotated[GeoLocation | None, Matches(operator.eq)] = None
    healthCheckId: Annotated[str | None, Clearable()] = None
    multiValueAnswer: bool | None = None
    region: str | None = None
    resourceRecords: list[ResourceRecord] | None = None
    setIdentifier: Annotated[str | None, Identity] = None
    trafficPolicyInstanceId: str | None = None
    ttl: int | None = None
    type: Annotated[str, Identity]
    weight: int | None = None
    zoneId: Annotated[str | None, Identity, Route53Id, Aws("HostedZoneId"), Reference("route53/HostedZone")] = None


ResourceRecordSet = Api(
    kind="ResourceRecordSet",
    doc="The DNS records of one name and type in a hosted zone. The external name is the full DNS name.",
    parameters=ResourceRecordSetParameters,
    observation=Nothing,
    columns={"EXTERNAL-NAME": EXTERNAL_NAME_COLUMN, "TYPE": ".spec.forProvider.type"},
)
