from apis.iam.shared import AttachmentObservation, PolicyArn, UserName
from apis.model import Api, Model


class UserPolicyAttachmentParameters(Model):
    policyArn: PolicyArn = None
    userName: UserName = None


UserPolicyAttachment = Api(
    kind="UserPolicyAttachment",
    doc="Attaches a managed policy to a user.",
    parameters=UserPolicyAttachmentParameters,
    observation=AttachmentObservation,
    columns={"USERNAME": ".spec.forProvider.userName", "POLICYARN": ".spec.forProvider.policyArn"},
)
