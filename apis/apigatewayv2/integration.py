from typing import Annotated, Literal

from apis.apigatewayv2.shared import ApiId, BlankIsAbsent, OptionalText, TextMap
from apis.common import Region
from apis.markers import AwsDefault, Clearable, Doc, Exclusive, Reference
from apis.model import Api, Model


class HeaderEntry(Model):
    name: Annotated[str, Doc("The header's name.")]
    operation: Annotated[Literal["append", "overwrite", "remove"], Doc("What to do to the header.")]
    value: Annotated[str, Doc("A fixed value or a mapping expression.")]


class ResponseMapping(Model):
    headerEntry: Annotated[list[HeaderEntry] | None, Exclusive, Doc("Changes to the response's headers.")] = None
    overwriteStatusCodeEntry: Annotated[str | None, Exclusive, Doc("The status code to answer with instead.")] = None


class TlsConfig(Model):
    serverNameToVerify: str | None = None


class IntegrationParameters(Model):
    apiId: ApiId = None
    connectionID: str | None = None
    connectionType: Annotated[str | None, AwsDefault("INTERNET")] = None
    contentHandlingStrategy: str | None = None
    credentialsARN: OptionalText = None
    description: OptionalText = None
    integrationMethod: str | None = None
    integrationSubtype: str | None = None
    integrationType: str
    integrationURI: Annotated[str | None, Reference("lambda/Function", "status.atProvider.functionARN")] = None
    passthroughBehavior: str | None = None
    payloadFormatVersion: str | None = None
    region: Region
    requestParameters: Annotated[TextMap, BlankIsAbsent] = None
    requestTemplates: TextMap = None
    responseParameters: Annotated[
        dict[str, ResponseMapping] | None,
        Clearable({}),
        Doc("Changes to the back end's responses, by their status code."),
    ] = None
    templateSelectionExpression: OptionalText = None
    timeoutInMillis: int | None = None
    tlsConfig: TlsConfig | None = None


class IntegrationObservation(Model):
    apiGatewayManaged: bool | None = None
    integrationID: str | None = None
    integrationResponseSelectionExpression: str | None = None


Integration = Api(
    kind="Integration",
    doc="The back end to which an API's routes send requests. The external name is its id.",
    parameters=IntegrationParameters,
    observation=IntegrationObservation,
)
