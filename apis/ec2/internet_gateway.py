from typing import Annotated

from apis.common import OptionalRegion, TagList
from apis.markers import Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class InternetGatewayParameters(Model):
    region: OptionalRegion = None
    tags: TagList = None
    vpcId: Annotated[str | None, Reference("TODO")] = None


class Attachment(Model):
    attachmentStatus: str | None = None
    vpcId: str | None = None


class InternetGatewayObservation(Model):
    attachments: list[Attachment] | None = None
    internetGatewayId: str | None = None
    ownerID: str | None = None


InternetGateway = Api(
    kind="InternetGateway",
    doc="TODO",
    parameters=InternetGatewayParameters,
    observation=InternetGatewayObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId"},
)
