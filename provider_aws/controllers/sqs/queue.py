from apis.sqs.queue import Queue
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe

kind = AwsKind(
    api=Queue,
    service="sqs",
    id="TODO",
    read=Describe("TODO", "TODO"),
    not_found={"TODO"},
    create=Create("TODO"),
    update=[],
    delete=Delete("TODO"),
)
