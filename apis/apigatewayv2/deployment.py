from datetime import datetime
from typing import Annotated

from apis.apigatewayv2.shared import ApiId, OptionalText
from apis.common import Region
from apis.markers import Doc, Reference, WriteOnly
from apis.model import Api, Model


class DeploymentParameters(Model):
    apiId: ApiId = None
    description: OptionalText = None
    region: Region
    stageName: Annotated[
        str | None,
        WriteOnly,
        Reference("apigatewayv2/Stage", goes_last=True),
        Doc("The stage that is pointed at this deployment, when it is made and when this field is edited."),
    ] = None


class DeploymentObservation(Model):
    autoDeployed: bool | None = None
    createdDate: datetime | None = None
    deploymentID: str | None = None
    deploymentStatus: str | None = None
    deploymentStatusMessage: str | None = None


Deployment = Api(
    kind="Deployment",
    doc="A snapshot of an API. The external name is its id. It cannot be deleted while a stage serves it.",
    parameters=DeploymentParameters,
    observation=DeploymentObservation,
)
