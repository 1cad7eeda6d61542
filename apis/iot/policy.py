from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Aws
from apis.meaning import PolicyDocument
from apis.model import Api, Model


class PolicyParameters(Model):
    policyDocument: Annotated[str, PolicyDocument]
    region: Region
    tags: TagList = None


class PolicyObservation(Model):
    policyARN: str | None = None
    policyVersionID: Annotated[str | None, Aws("defaultVersionId")] = None


Policy = Api(kind="Policy", doc="An IoT policy.", parameters=PolicyParameters, observation=PolicyObservation)
