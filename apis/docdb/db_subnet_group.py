from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Read, Reference
from apis.model import Api, Model
from apis.rds.status import Subnet


class DBSubnetGroupParameters(Model):
    region: Region
    dbSubnetGroupDescription: str
    subnetIDs: Annotated[
        list[str] | None,
        Read("Subnets[].SubnetIdentifier"),
        Reference("ec2/Subnet", ref="subnetIDsRefs", selector="subnetIDsSelector"),
    ] = None
    tags: TagList = None


class DBSubnetGroupObservation(Model):
    dbSubnetGroupARN: str | None = None
    dbSubnetGroupName: str | None = None
    subnetGroupStatus: str | None = None
    subnets: list[Subnet] | None = None
    vpcID: str | None = None


DBSubnetGroup = Api(
    kind="DBSubnetGroup",
    doc="The subnets in which DocumentDB may place a cluster's instances.",
    parameters=DBSubnetGroupParameters,
    observation=DBSubnetGroupObservation,
)
