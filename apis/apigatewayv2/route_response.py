from typing import Annotated

from apis.apigatewayv2.shared import ApiId, OptionalText, ParameterMap, TextMap
from apis.common import Region
from apis.markers import Identity, Reference
from apis.model import Api, Model


class RouteResponseParameters(Model):
    apiId: ApiId = None
    modelSelectionExpression: OptionalText = None
    region: Region
    responseModels: TextMap = None
    responseParameters: ParameterMap = None
    routeId: Annotated[str | None, Identity, Reference("apigatewayv2/Route")] = None
    routeResponseKey: str


class RouteResponseObservation(Model):
    routeResponseID: str | None = None


RouteResponse = Api(
    kind="RouteResponse",
    doc="Lets a WebSocket API's route answer its caller. The external name is its id.",
    parameters=RouteResponseParameters,
    observation=RouteResponseObservation,
)
