from typing import Annotated

from apis.markers import CreateOnly, Reference, WriteOnly
from apis.model import Api
from apis.servicediscovery.shared import DnsNamespaceParameters, NamespaceObservation


class PrivateDNSNamespaceParameters(DnsNamespaceParameters):
    vpc: Annotated[str | None, CreateOnly, WriteOnly, Reference("ec2/VPC")] = None


PrivateDNSNamespace = Api(
    kind="PrivateDNSNamespace",
    doc="A Cloud Map namespace whose instances are found by DNS inside a VPC.",
    parameters=PrivateDNSNamespaceParameters,
    observation=NamespaceObservation,
)
