from apis.iam.policy import Policy
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=Policy,
    service="iam",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
