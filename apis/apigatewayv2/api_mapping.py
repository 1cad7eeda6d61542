from typing import Annotated

from apis.apigatewayv2.shared import OptionalText
from apis.common import Region
from apis.markers import Identity, Reference
from apis.model import Api, Model


class APIMappingParameters(Model):
    apiId: Annotated[str | None, Reference("apigatewayv2/API")] = None
    apiMappingKey: OptionalText = None
    domainName: Annotated[str | None, Identity, Reference("apigatewayv2/DomainName")] = None
    region: Region
    stage: Annotated[str | None, Reference("apigatewayv2/Stage")] = None


class APIMappingObservation(Model):
    apiID: str | None = None
    apiMappingID: str | None = None
    stage: str | None = None


APIMapping = Api(
    kind="APIMapping",
    doc="Serves an API's stage under a path of a custom domain. The external name is the mapping's id.",
    parameters=APIMappingParameters,
    observation=APIMappingObservation,
)
