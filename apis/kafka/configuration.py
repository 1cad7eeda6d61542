from datetime import datetime
from typing import Annotated

from apis.common import Region
from apis.markers import CreateOnly, Doc, Matches, Read
from apis.model import Api, Model


def _settings(lines: list[str]) -> dict[str, str]:
    stripped = (line.strip() for text in lines for line in text.splitlines())
    pairs = (line.partition("=") for line in stripped if line and not line.startswith(("#", "!")))
    return {name.strip(): value.strip() for name, _, value in pairs}


SameSettings = Matches(lambda wanted, actual: _settings(wanted) == _settings(actual))


class ConfigurationParameters(Model):
    description: Annotated[str | None, Read("LatestRevision.Description || Description")] = None
    kafkaVersions: Annotated[list[str] | None, CreateOnly] = None
    properties: Annotated[list[str], SameSettings, Doc("The lines of server.properties.")]
    region: Region


class LatestRevision(Model):
    creationTime: datetime | None = None
    description: str | None = None
    revision: int | None = None


class ConfigurationObservation(Model):
    arn: str | None = None
    creationTime: datetime | None = None
    latestRevision: LatestRevision | None = None
    name: str | None = None
    state: str | None = None


Configuration = Api(
    kind="Configuration",
    doc="Broker settings for Amazon MSK. An edit makes a new revision.",
    parameters=ConfigurationParameters,
    observation=ConfigurationObservation,
)
