from typing import Annotated

from apis.common import Region
from apis.markers import Clearable, Doc, Local, Read
from apis.model import Api, Model


class AttributePayload(Model):
    attributes: Annotated[dict[str, str] | None, Doc("The thing's attributes. An empty value removes one.")] = None
    merge: Annotated[bool | None, Local, Doc("Leave the thing's other attributes alone.")] = None


class ThingParameters(Model):
    attributePayload: Annotated[AttributePayload | None, Read("{attributes: attributes}")] = None
    billingGroupName: Annotated[str | None, Clearable()] = None
    region: Region
    thingTypeName: Annotated[str | None, Clearable()] = None


class ThingObservation(Model):
    thingARN: str | None = None
    thingID: str | None = None


Thing = Api(kind="Thing", doc="A thing in the IoT registry.", parameters=ThingParameters, observation=ThingObservation)
