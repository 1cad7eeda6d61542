from apis.iam.role_policy_attachment import RolePolicyAttachment
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=RolePolicyAttachment,
    service="iam",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
