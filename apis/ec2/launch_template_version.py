from datetime import datetime
from typing import Annotated

from apis.common import Region
from apis.ec2.launch_data import LaunchTemplateData, LaunchTemplateDataStatus, ValidationWarning
from apis.markers import CreateOnly, Identity, Local, Reference, WriteOnly
from apis.model import Api, Model

_TEMPLATE_ID = "status.atProvider.launchTemplate.launchTemplateID"


class LaunchTemplateVersionParameters(Model):
    launchTemplateData: Annotated[LaunchTemplateData, CreateOnly]
    launchTemplateId: Annotated[str | None, Identity, Reference("ec2/LaunchTemplate", value=_TEMPLATE_ID)] = None
    launchTemplateName: Annotated[str | None, Identity, Reference("ec2/LaunchTemplate")] = None
    region: Region
    resolveAlias: Annotated[bool | None, Local] = None
    sourceVersion: Annotated[str | None, CreateOnly, WriteOnly] = None
    versionDescription: Annotated[str | None, CreateOnly] = None


class Version(Model):
    createTime: datetime | None = None
    createdBy: str | None = None
    defaultVersion: bool | None = None
    launchTemplateData: LaunchTemplateDataStatus | None = None
    launchTemplateID: str | None = None
    launchTemplateName: str | None = None
    versionDescription: str | None = None
    versionNumber: int | None = None


class LaunchTemplateVersionObservation(Model):
    launchTemplateVersion: Version | None = None
    warning: ValidationWarning | None = None


LaunchTemplateVersion = Api(
    kind="LaunchTemplateVersion",
    doc="One version of a launch template. It cannot change, and is not made the default.",
    parameters=LaunchTemplateVersionParameters,
    observation=LaunchTemplateVersionObservation,
)
