from typing import Annotated

from apis.common import OptionalRegion, TagList
from apis.markers import Aws, LateInit, Read, Reference
from apis.model import Api, Model


class DBSubnetGroupParameters(Model):
    region: OptionalRegion = None
    description: Annotated[str, Aws("DBSubnetGroupDescription")]
    subnetIds: Annotated[list[str] | None, LateInit, Read("Subnets[].SubnetIdentifier"), Reference("ec2/Subnet")] = None
    tags: TagList = None


class Subnet(Model):
    subnetID: Annotated[str | None, Aws("SubnetIdentifier")] = None
    subnetStatus: str | None = None


class DBSubnetGroupObservation(Model):
    arn: Annotated[str | None, Aws("DBSubnetGroupArn")] = None
    state: Annotated[str | None, Aws("SubnetGroupStatus")] = None
    subnets: list[Subnet] | None = None
    vpcId: str | None = None


DBSubnetGroup = Api(
    kind="DBSubnetGroup",
    doc="The subnets in which RDS may place a database.",
    parameters=DBSubnetGroupParameters,
    observation=DBSubnetGroupObservation,
    parameters_required=False,
)
