from typing import Annotated, Any

from apis.common import Region, TagList
from apis.markers import AwsDefault, CreateOnly, Matches, Reference
from apis.model import Api, Model
from apis.route53resolver.shared import ResolverObservation

Addresses = list[dict[str, Any]]


def missing_and_spare(wanted: Addresses, present: Addresses) -> tuple[Addresses, Addresses]:
    """Each entry stands for one address, so a subnet that is listed twice gets two. Fixed addresses choose first."""
    missing, spare = [], list(present)
    for entry in sorted(wanted, key=lambda each: not each.get("ip")):
        asked = {name: entry[name] for name in ("subnetId", "ip") if entry.get(name)}
        if (fitting := next((each for each in spare if asked.items() <= each.items()), None)) is None:
            missing.append(asked)
        else:
            spare.remove(fitting)
    return missing, spare


class IpAddress(Model):
    ip: str | None = None
    subnetId: Annotated[str | None, Reference("ec2/Subnet")] = None


class ResolverEndpointParameters(Model):
    direction: Annotated[str, CreateOnly]
    ipAddresses: Annotated[
        list[IpAddress], Matches(lambda wanted, present: not any(missing_and_spare(wanted, present)))
    ]
    name: str | None = None
    outpostARN: Annotated[str | None, CreateOnly] = None
    preferredInstanceType: Annotated[str | None, CreateOnly] = None
    region: Region
    resolverEndpointType: Annotated[str | None, AwsDefault("IPV4")] = None
    securityGroupIds: Annotated[list[str] | None, CreateOnly, Reference("ec2/SecurityGroup")] = None
    tags: TagList = None


class ResolverEndpointObservation(ResolverObservation):
    hostVPCID: str | None = None
    ipAddressCount: int | None = None
    securityGroupIDs: list[str] | None = None


ResolverEndpoint = Api(
    kind="ResolverEndpoint",
    doc="A Route 53 Resolver endpoint, which carries DNS queries into or out of a VPC.",
    parameters=ResolverEndpointParameters,
    observation=ResolverEndpointObservation,
)
