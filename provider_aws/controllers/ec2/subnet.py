from apis.ec2.subnet import Subnet
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=Subnet,
    service="ec2",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
