from apis.iam.role import Role
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=Role,
    service="iam",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
