from apis.ec2.internet_gateway import InternetGateway
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=InternetGateway,
    service="ec2",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
