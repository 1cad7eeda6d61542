from typing import Annotated

from apis.apigatewayv2.shared import ApiId, OptionalText
from apis.common import Region
from apis.markers import Matches, Wire
from apis.meaning import parse_json
from apis.model import Api, Model


def _same_schema(wanted: str, actual: str) -> bool:
    try:
        return bool(parse_json(wanted) == parse_json(actual))
    except ValueError:  # Only the schema of a JSON content type must be JSON.
        return wanted == actual


class ModelParameters(Model):
    apiId: ApiId = None
    contentType: str | None = None
    description: OptionalText = None
    name: str
    region: Region
    schema_: Annotated[str, Wire("schema"), Matches(_same_schema)]


class ModelObservation(Model):
    modelID: str | None = None


MessageModel = Api(
    kind="Model",
    doc="The schema of a WebSocket API's messages. The external name is its id.",
    parameters=ModelParameters,
    observation=ModelObservation,
)
