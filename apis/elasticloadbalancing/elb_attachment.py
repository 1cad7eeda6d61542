from typing import Annotated

from apis.common import Nothing, Region
from apis.markers import Aws, Identity, Reference
from apis.meaning import IgnoreCase
from apis.model import Api, Model


class ELBAttachmentParameters(Model):
    elbName: Annotated[
        str | None, Identity, IgnoreCase, Aws("LoadBalancerName"), Reference("elasticloadbalancing/ELB")
    ] = None
    instanceId: Annotated[str | None, Identity, Reference("ec2/Instance")] = None
    region: Region


ELBAttachment = Api(
    kind="ELBAttachment",
    doc="Registers an instance with a Classic Load Balancer.",
    parameters=ELBAttachmentParameters,
    observation=Nothing,
    columns={"ELBNAME": ".spec.forProvider.elbName", "INSTANCEID": ".spec.forProvider.instanceId"},
)
