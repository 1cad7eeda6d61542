from apis.iam.role_policy_attachment import RolePolicyAttachment
from provider_aws.controllers.iam.bindings import policy_attachment

kind = policy_attachment(RolePolicyAttachment, "role")
