from apis.iam.group_policy_attachment import GroupPolicyAttachment
from provider_aws.controllers.iam.bindings import named_by_pair, policy_attachment

kind = policy_attachment(GroupPolicyAttachment, "group", named_by_pair("groupName", "policyArn"))
