from typing import Annotated

from apis.markers import (
    ARN,
    Aws,
    Identity,
    Reference,
)
from apis.meaning import IgnoreCase
from apis.model import Api, Model


class RolePolicyAttachmentParameters(Model):
    policyArn: Annotated[str | None, Identity, Reference("iam/Policy", ARN)] = None
    roleName: Annotated[str | None, Identity, IgnoreCase, Reference("iam/Role", waits_with=True)] = None


class RolePolicyAttachmentObservation(Model):
    attachedPolicyArn: Annotated[str | None, Aws("PolicyArn")] = None


RolePolicyAttachment = Api(
    kind="RolePolicyAttachment",
    doc="Attaches a managed policy to a role.",
    parameters=RolePolicyAttachmentParameters,
    observation=RolePolicyAttachmentObservation,
    columns={"ROLENAME": ".spec.forProvider.roleName", "POLICYARN": ".spec.forProvider.policyArn"},
)
