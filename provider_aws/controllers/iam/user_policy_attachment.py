from apis.iam.user_policy_attachment import UserPolicyAttachment
from provider_aws.controllers.iam.bindings import policy_attachment

kind = policy_attachment(UserPolicyAttachment, "user")
