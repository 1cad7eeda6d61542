from typing import Annotated

from apis.apigatewayv2.shared import ApiId, OptionalText, TextMap
from apis.common import Region
from apis.markers import Identity, Reference
from apis.model import Api, Model


class IntegrationResponseParameters(Model):
    apiId: ApiId = None
    contentHandlingStrategy: str | None = None
    integrationId: Annotated[str | None, Identity, Reference("apigatewayv2/Integration")] = None
    integrationResponseKey: str
    region: Region
    responseParameters: TextMap = None
    responseTemplates: TextMap = None
    templateSelectionExpression: OptionalText = None


class IntegrationResponseObservation(Model):
    integrationResponseID: str | None = None


IntegrationResponse = Api(
    kind="IntegrationResponse",
    doc="How a WebSocket API transforms an integration's response. The external name is its id.",
    parameters=IntegrationResponseParameters,
    observation=IntegrationResponseObservation,
)
