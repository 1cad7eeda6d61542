from typing import Annotated

from apis.common import Region
from apis.markers import Aws, Read, Reference
from apis.model import Api, Model


class CacheSubnetGroupParameters(Model):
    description: Annotated[str, Aws("CacheSubnetGroupDescription")]
    region: Region
    subnetIds: Annotated[list[str] | None, Reference("ec2/Subnet"), Read("Subnets[].SubnetIdentifier")] = None


class CacheSubnetGroupObservation(Model):
    vpcId: str | None = None


CacheSubnetGroup = Api(
    kind="CacheSubnetGroup",
    doc="The subnets in which ElastiCache may place nodes.",
    parameters=CacheSubnetGroupParameters,
    observation=CacheSubnetGroupObservation,
    columns={"VPCID": ".status.atProvider.vpcId"},
)
