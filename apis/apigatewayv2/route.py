from typing import Annotated

from apis.apigatewayv2.shared import ApiId, OptionalText, ParameterMap, TextMap
from apis.common import Region
from apis.markers import AwsDefault, Reference
from apis.model import Api, Model


class RouteParameters(Model):
    apiId: ApiId = None
    apiKeyRequired: bool | None = None
    authorizationScopes: list[str] | None = None
    authorizationType: Annotated[str | None, AwsDefault("NONE")] = None
    authorizerID: Annotated[str | None, Reference("apigatewayv2/Authorizer")] = None
    modelSelectionExpression: OptionalText = None
    operationName: OptionalText = None
    region: Region
    requestModels: TextMap = None
    requestParameters: ParameterMap = None
    routeKey: str
    routeResponseSelectionExpression: OptionalText = None
    target: Annotated[
        str | None, Reference("apigatewayv2/Integration", "status.atProvider.integrationID", prefix="integrations/")
    ] = None


class RouteObservation(Model):
    apiGatewayManaged: bool | None = None
    routeID: str | None = None
    target: str | None = None


Route = Api(
    kind="Route",
    doc="Sends an API's matching requests to an integration. The external name is its id.",
    parameters=RouteParameters,
    observation=RouteObservation,
)
