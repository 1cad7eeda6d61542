from typing import Annotated

from apis.common import OptionalRegion, TagList
from apis.markers import Aws, LateInit, Read, Reference
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model


class InternetGatewayParameters(Model):
    region: OptionalRegion = None
    tags: TagList = None
    vpcId: Annotated[str | None, LateInit, Read("Attachments[0].VpcId"), Reference("ec2/VPC")] = None


class Attachment(Model):
    attachmentStatus: Annotated[str | None, Aws("State")] = None
    vpcId: str | None = None


class InternetGatewayObservation(Model):
    attachments: list[Attachment] | None = None
    internetGatewayId: str | None = None
    ownerID: str | None = None


InternetGateway = Api(
    kind="InternetGateway",
    doc="A VPC's gateway to the internet.",
    parameters=InternetGatewayParameters,
    observation=InternetGatewayObservation,
    columns={"ID": EXTERNAL_NAME_COLUMN, "VPC": ".spec.forProvider.vpcId"},
)
