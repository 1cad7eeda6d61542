from datetime import datetime
from typing import Annotated

from apis.common import Region, Tag, TagList
from apis.ec2.launch_data import LaunchTemplateData, ValidationWarning
from apis.ec2.shared import TagSpecifications
from apis.markers import CreateOnly, Doc, Exclusive
from apis.model import Api, Model

_DATA = Doc("The data of the default version. An edit makes a new version, and that the default.")


class LaunchTemplateParameters(Model):
    launchTemplateData: Annotated[LaunchTemplateData, Exclusive, _DATA]
    launchTemplateName: Annotated[str, CreateOnly]
    region: Region
    tagSpecifications: TagSpecifications = None
    tags: TagList = None
    versionDescription: str | None = None


class Template(Model):
    createTime: datetime | None = None
    createdBy: str | None = None
    defaultVersionNumber: int | None = None
    latestVersionNumber: int | None = None
    launchTemplateID: str | None = None
    launchTemplateName: str | None = None
    tags: list[Tag] | None = None


class LaunchTemplateObservation(Model):
    launchTemplate: Template | None = None
    warning: ValidationWarning | None = None


LaunchTemplate = Api(
    kind="LaunchTemplate",
    doc="The settings with which to launch instances.",
    parameters=LaunchTemplateParameters,
    observation=LaunchTemplateObservation,
)
