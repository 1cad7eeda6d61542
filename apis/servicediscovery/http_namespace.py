from typing import Annotated

from apis.markers import CreateOnly
from apis.model import Api
from apis.servicediscovery.shared import NamespaceObservation, NamespaceParameters


class HTTPNamespaceParameters(NamespaceParameters):
    name: Annotated[str, CreateOnly]


HTTPNamespace = Api(
    kind="HTTPNamespace",
    doc="A Cloud Map namespace whose instances are found by API calls only.",
    parameters=HTTPNamespaceParameters,
    observation=NamespaceObservation,
)
