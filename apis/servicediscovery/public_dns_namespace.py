from apis.model import Api
from apis.servicediscovery.shared import DnsNamespaceParameters, NamespaceObservation

PublicDNSNamespace = Api(
    kind="PublicDNSNamespace",
    doc="A Cloud Map namespace whose instances are found by public DNS.",
    parameters=DnsNamespaceParameters,
    observation=NamespaceObservation,
)
