from datetime import datetime
from typing import Annotated, Literal

from apis.common import Region, TagMap
from apis.glue.shared import CatalogId
from apis.markers import Clearable, Doc, Read, Reference, Sensitive
from apis.model import Api, Model

ConnectionType = Literal["JDBC", "KAFKA", "MONGODB", "NETWORK", "MARKETPLACE", "CUSTOM"]
_PROPERTIES = (
    "Such as JDBC_CONNECTION_URL, and SECRET_ID or USERNAME and PASSWORD. Those that others set are left alone."
)


class PhysicalConnectionRequirements(Model):
    availabilityZone: str | None = None
    securityGroupIdList: Annotated[
        list[str] | None, Reference("ec2/SecurityGroup", ref="securityGroupIdRefs", selector="securityGroupIdSelector")
    ] = None
    subnetId: Annotated[str | None, Reference("ec2/Subnet")] = None


class ConnectionInput(Model):
    connectionProperties: Annotated[dict[str, str], Sensitive, Doc(_PROPERTIES)]
    connectionType: ConnectionType
    description: Annotated[str | None, Clearable("")] = None
    matchCriteria: Annotated[list[str] | None, Clearable([])] = None
    physicalConnectionRequirements: Annotated[PhysicalConnectionRequirements | None, Clearable()] = None


class ConnectionParameters(Model):
    catalogID: CatalogId = None
    connectionInput: Annotated[ConnectionInput, Read("@")]
    region: Region
    tags: TagMap = None


class ConnectionObservation(Model):
    creationTime: datetime | None = None
    lastUpdatedBy: str | None = None
    lastUpdatedTime: datetime | None = None


Connection = Api(
    kind="Connection",
    doc="A Glue connection to a data store.",
    parameters=ConnectionParameters,
    observation=ConnectionObservation,
)
