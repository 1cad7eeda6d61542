from typing import Annotated

from apis.markers import Reference
from apis.model import Api, Model


class RolePolicyAttachmentParameters(Model):
    policyArn: Annotated[str | None, Reference("TODO")] = None
    roleName: Annotated[str | None, Reference("TODO")] = None


class RolePolicyAttachmentObservation(Model):
    attachedPolicyArn: str | None = None


RolePolicyAttachment = Api(
    kind="RolePolicyAttachment",
    doc="TODO",
    parameters=RolePolicyAttachmentParameters,
    observation=RolePolicyAttachmentObservation,
    columns={"ROLENAME": ".spec.forProvider.roleName", "POLICYARN": ".spec.forProvider.policyArn"},
)
