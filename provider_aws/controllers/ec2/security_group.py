from apis.ec2.security_group import SecurityGroup
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=SecurityGroup,
    service="ec2",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
