from datetime import datetime

from apis.common import Region
from apis.model import Api, Model


class Replica(Model):
    regionName: str | None = None


class GlobalTableParameters(Model):
    region: Region
    replicationGroup: list[Replica]


class GlobalTableObservation(Model):
    creationDateTime: datetime | None = None
    globalTableARN: str | None = None
    globalTableName: str | None = None
    globalTableStatus: str | None = None


GlobalTable = Api(
    kind="GlobalTable",
    doc="A legacy (2017.11.29) global table over existing tables of the same name, which it never deletes.",
    parameters=GlobalTableParameters,
    observation=GlobalTableObservation,
)
