from apis.iam.shared import AttachmentObservation, PolicyArn, RoleName
from apis.model import Api, Model


class RolePolicyAttachmentParameters(Model):
    policyArn: PolicyArn = None
    roleName: RoleName = None


RolePolicyAttachment = Api(
    kind="RolePolicyAttachment",
    doc="Attaches a managed policy to a role.",
    parameters=RolePolicyAttachmentParameters,
    observation=AttachmentObservation,
    columns={"ROLENAME": ".spec.forProvider.roleName", "POLICYARN": ".spec.forProvider.policyArn"},
)
