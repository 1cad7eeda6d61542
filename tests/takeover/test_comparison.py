"""The parts of the comparison that need no Go provider."""

from urllib.parse import urlencode

import pytest
from botocore.serialize import create_serializer
from botocore.session import get_session

from provider_aws.aws.sdk.models import operation
from provider_aws.aws.sdk.nonces import NONCE_TAG
from provider_aws.controllers.table import table
from provider_aws.managed.model import names
from tests.takeover.comparable import comparable_examples
from tests.takeover.comparison import compare
from tests.takeover.decoding import decode
from tests.takeover.explanations import explanations, review
from tests.takeover.recorder import Request
from tests.takeover.recording import Recording
from tests.takeover.scene import is_for_the_go_provider, key_of

VPC = "ec2/VPC", "example"


def request(service, call, **members):
    """As botocore puts it on the wire."""
    # Not the provider's own model, whose S3 routes botocore's clients rewrite in place.
    model = get_session().get_service_model(service).operation_model(operation(service, call).name)
    wire = create_serializer(model.service_model.protocol).serialize_to_request(members, model)
    body = wire["body"] if isinstance(wire["body"], bytes) else urlencode(wire["body"]).encode()
    query = urlencode(wire["query_string"], doseq=True)
    scope = f"Credential={service}-1/20260101/us-east-1/{model.service_model.signing_name}/aws4_request"
    headers = wire["headers"] | {"Authorization": scope}
    return Request(wire["method"], wire["url_path"] + f"?{query}" * bool(query), headers, body)


def recording(vpc_id, *requests):
    vpc = {"metadata": {"annotations": {names.EXTERNAL_NAME: vpc_id}}}
    return Recording({VPC: vpc}, {VPC}, {(VPC, "create"): requests})


@pytest.mark.parametrize(
    ("service", "call", "members"),
    [
        ("ec2", "create_tags", {"Resources": ["vpc-1"], "Tags": [{"Key": "a", "Value": ""}]}),
        ("rds", "delete_db_cluster", {"DBClusterIdentifier": "a", "SkipFinalSnapshot": False}),
        ("elb", "delete_load_balancer", {"LoadBalancerName": "a"}),
        ("elbv2", "delete_load_balancer", {"LoadBalancerArn": "a"}),
        ("kinesis", "create_stream", {"StreamName": "a", "ShardCount": 2}),
        ("apigatewayv2", "untag_resource", {"ResourceArn": "arn:aws:apigateway:::/apis/a", "TagKeys": ["a", "b"]}),
        ("s3", "create_bucket", {"Bucket": "a", "ACL": "private"}),
        ("s3", "put_bucket_versioning", {"Bucket": "a", "VersioningConfiguration": {"Status": "Enabled"}}),
    ],
)
def test_a_request_decodes_to_what_was_sent(service, call, members):
    model, decoded = decode(request(service, call, **members))
    assert (model.service_model.service_name, model.name, decoded) == (service, operation(service, call).name, members)


def test_a_request_to_documentdb_decodes_by_the_model_of_rds_as_its_kinds_use():
    model, decoded = decode(request("docdb", "delete_db_cluster", DBClusterIdentifier="a"))
    assert (model.service_model.service_name, model.name) == ("rds", "DeleteDBCluster")
    assert decoded == {"DBClusterIdentifier": "a"}


def test_ids_repeats_the_order_and_the_nonce_are_no_difference():
    def tagging(vpc_id, *keys):
        return request("ec2", "create_tags", Resources=[vpc_id], Tags=[{"Key": key, "Value": "x"} for key in keys])

    untagging = request("ec2", "delete_tags", Resources=["vpc-one"], Tags=[{"Key": NONCE_TAG}])
    ours = recording("vpc-one", tagging("vpc-one", "a", "b", NONCE_TAG), untagging)
    theirs = recording("vpc-two", tagging("vpc-two", "b", "a"), tagging("vpc-two", "b", "a"))
    assert compare(ours, theirs) == ([], {VPC: 1})


def test_an_operation_a_member_and_a_value_each_differ():
    ours = recording("vpc-one", request("ec2", "create_vpc", CidrBlock="10.0.0.0/16", Ipv4NetmaskLength=16))
    theirs = recording(
        "vpc-two",
        request("ec2", "create_vpc", CidrBlock="10.1.0.0/16", DryRun=False),
        request("ec2", "delete_vpc", VpcId="vpc-two"),
    )
    assert compare(ours, theirs)[0] == [
        'ec2/VPC create CreateVpc.CidrBlock: we send "10.0.0.0/16", Go "10.1.0.0/16"',
        "ec2/VPC create CreateVpc.DryRun: only Go sends false",
        "ec2/VPC create CreateVpc.Ipv4NetmaskLength: only we send 16",
        "ec2/VPC create DeleteVpc: only Go sends it",
    ]


def test_an_example_that_neither_writes_is_a_difference():
    assert compare(recording("vpc-one"), recording("vpc-two"))[0] == ["ec2/VPC example: nothing could be compared"]


def test_an_unexplained_difference_and_a_stale_line_are_both_found():
    entries = [{"lines": ["a *.Tags[]: only we send *", "gone"]}]
    assert review(["a Create.Tags[]: only we send 1", "new"], entries) == (["new"], ["gone"])


def test_the_table_gives_reasons_and_names_kinds():
    for entry in explanations():
        assert entry.keys() == {"reason", "lines"}
        assert all("*" in kind or kind in table() for kind in (line.split()[0] for line in entry["lines"]))


def test_every_kind_has_an_example_to_compare():
    assert {key_of(obj)[0] for obj in comparable_examples()} >= set(filter(is_for_the_go_provider, table()))
