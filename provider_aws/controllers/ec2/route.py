from apis.ec2.route import Route
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=Route,
    service="ec2",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
