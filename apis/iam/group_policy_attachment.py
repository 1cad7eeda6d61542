from apis.iam.shared import AttachmentObservation, GroupName, PolicyArn
from apis.model import Api, Model


class GroupPolicyAttachmentParameters(Model):
    policyArn: PolicyArn = None
    groupName: GroupName = None


GroupPolicyAttachment = Api(
    kind="GroupPolicyAttachment",
    doc="Attaches a managed policy to a group. The external name is <groupName>/<policyArn>.",
    parameters=GroupPolicyAttachmentParameters,
    observation=AttachmentObservation,
    columns={"GROUPNAME": ".spec.forProvider.groupName", "POLICYARN": ".spec.forProvider.policyArn"},
)
