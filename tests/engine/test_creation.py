"""An interrupted create ends in exactly one resource."""

import json
import signal
import threading

import pytest

from provider_aws.aws.sdk.nonces import OLDER_NONCE_TAG
from provider_aws.managed.model import names
from provider_aws.runtime.documents import timestamp
from tests.engine.shortcuts import TRUST, VPC, as_the_go_provider_left, vpcs
from tests.harness.service import refusal
from tests.harness.site import until


@pytest.mark.parametrize("took_effect", [False, True])
def test_a_kill_during_the_call(providers, took_effect):
    site, first = providers.site, providers.start()

    def kill(call, proceed):
        if took_effect:
            proceed()
        first.kill()
        raise refusal("InternalError", status=500)

    site.aws.intercept("create_vpc", kill, times=1)
    vpc = site.create("ec2/VPC", "a", VPC)
    until(first.poll, "the kill")
    providers.start()
    assert [vpc.settled().name] == [each["VpcId"] for each in vpcs(site.aws)]


def internal_error(call, proceed):
    raise refusal("InternalError", status=500)


def unique_fields(aws, kind):
    vpc = aws.ec2.create_vpc(CidrBlock=VPC["cidrBlock"])["Vpc"]["VpcId"]
    return {
        "ec2/Subnet": {"vpcId": vpc, "cidrBlock": "10.7.0.0/24"},
        "ec2/SecurityGroup": {"vpcId": vpc, "groupName": "a", "description": "a"},
        "iam/Role": {"assumeRolePolicyDocument": TRUST},
    }[kind]


@pytest.mark.parametrize(
    ("kind", "create"),
    [("ec2/Subnet", "create_subnet"), ("ec2/SecurityGroup", "create_security_group"), ("iam/Role", "create_role")],
)
def test_a_failed_create_is_repeated_at_once_where_aws_refuses_a_twin(providers, kind, create):
    site, _ = providers.site, providers.start("--creation-grace-period=1h")
    site.aws.intercept(create, internal_error, times=1)
    site.create(kind, "a", unique_fields(site.aws, kind)).settled()
    assert site.aws.writes().count(create) == 2


@pytest.mark.parametrize(
    ("kind", "create", "fields"),
    [
        ("ec2/VPC", "create_vpc", VPC),
        ("s3/Bucket", "create_bucket", {"locationConstraint": "us-east-1"}),  # There, a second create resets its ACL.
        ("ec2/Subnet", "create_subnet", {"vpcId": "vpc-1", "cidrBlock": "", "ipv4IpamPoolId": "ipam-pool-1"}),
    ],
)
def test_a_failed_create_waits_where_aws_might_accept_another(providers, kind, create, fields):
    site, _ = providers.site, providers.start("--creation-grace-period=1h")
    site.aws.intercept(create, internal_error, times=1)
    it = site.create(kind, "twin", fields)
    it.says("Synced", "looking for what it made")
    it.polled()
    assert site.aws.writes().count(create) == 1


@pytest.mark.parametrize("field", ["cidrBlock", "vpcId"])
def test_a_failed_create_is_not_repeated_at_once_after_an_edit_of_what_is_unique(providers, field):
    site, first = providers.site, providers.start("--creation-grace-period=1h")

    def kill(call, proceed):
        first.kill()
        internal_error(call, proceed)

    site.aws.intercept("create_subnet", kill, times=1)
    subnet = site.create("ec2/Subnet", "a", unique_fields(site.aws, "ec2/Subnet"))
    until(first.poll, "the kill")
    others = unique_fields(site.aws, "ec2/Subnet") | {"cidrBlock": "10.7.1.0/24"}
    subnet.edit(**{field: others[field]})
    providers.start("--creation-grace-period=1h")
    subnet.says("Synced", "looking for what it made")
    subnet.polled()
    assert site.aws.writes().count("create_subnet") == 1


def test_sigterm_lets_a_create_store_its_result(providers):
    site, process, stopping = providers.site, providers.start(), threading.Event()

    def stop(call, proceed):
        process.send_signal(signal.SIGTERM)
        stopping.wait(1)
        return proceed()

    site.aws.intercept("create_vpc", stop)
    vpc = site.create("ec2/VPC", "a", VPC)
    assert process.wait(90) == 0
    assert [vpc.refresh().name] == [each["VpcId"] for each in vpcs(site.aws)]


@pytest.mark.parametrize("why", ["observe-only", "deleted"])
def test_an_interrupted_create_is_not_sent_again_by_an_object_that_may_not_create(providers, why):
    site, first = providers.site, providers.start()

    def kill(call, proceed):
        first.kill()
        raise refusal("InternalError", status=500)

    site.aws.intercept("create_volume", kill, times=1)
    volume = site.create("ec2/Volume", "a", {"availabilityZone": "us-east-1a", "size": 1})
    until(first.poll, "the kill")
    volume.delete() if why == "deleted" else volume.patch({"spec": {"managementPolicies": ["Observe"]}})
    providers.start()
    volume.gone() if why == "deleted" else volume.says("Synced", "does not exist")
    assert site.aws.writes() == ["create_volume"]


def test_a_create_that_an_earlier_release_began_is_found_by_its_tag(site, aws):
    tags = [{"ResourceType": "vpc", "Tags": [{"Key": OLDER_NONCE_TAG, "Value": "a" * 32}]}]
    made = aws.ec2.create_vpc(CidrBlock=VPC["cidrBlock"], TagSpecifications=tags)["Vpc"]["VpcId"]
    record = {"v": 1, "of": f"{site.namespace}/a", "nonce": "a" * 32, "tags": [OLDER_NONCE_TAG]}
    annotations = {names.CREATE_PENDING: timestamp(1e9), names.RECORD: json.dumps(record)}
    assert site.create("ec2/VPC", "a", VPC, annotations=annotations).settled().name == made
    assert [each.get("Tags", []) for each in vpcs(aws)] == [[]]


@pytest.mark.parametrize("trouble", ["an edit", "SIGTERM"])
def test_what_a_pass_noted_after_a_write_is_stored(providers, trouble):
    site, process = providers.site, providers.start()
    queue = site.create("sqs/Queue", "a", {}).settled()

    def without_effect(call, proceed):
        queue.annotate("note", "meanwhile") if trouble == "an edit" else process.terminate()
        threading.Event().wait(1)
        return {}

    site.aws.intercept("set_queue_attributes", without_effect, times=1)
    queue.edit(visibilityTimeout=6).until(lambda it: '"unmet"' in it.annotations[names.RECORD], "the note")
    assert len(site.aws.named("set_queue_attributes")) == 1


def test_reads_that_lag_behind_the_create(site, aws):
    aws.refuse("describe_vpcs", "InvalidVpcID.NotFound", times=2)
    site.create("ec2/VPC", "a", VPC).settled()
    assert len(aws.named("create_vpc")) == 1


def test_throttling_is_a_refusal_and_is_waited_out(site, aws):
    aws.refuse("create_vpc", "RequestLimitExceeded", status=503, times=3)
    site.create("ec2/VPC", "a", VPC).settled()
    assert len(vpcs(aws)) == 1


def test_a_refused_create_can_be_mended_and_even_moved(site, aws):
    allow = aws.refuse("create_vpc", "VpcLimitExceeded")
    vpc = site.create("ec2/VPC", "a", VPC)
    vpc.says("Synced", "create failed: CreateVpc: VpcLimitExceeded")
    vpc.edit(region="eu-west-1").says("Synced", "VpcLimitExceeded")
    allow()
    vpc.settled()
    assert (len(vpcs(aws)), len(vpcs(aws, "eu-west-1"))) == (0, 1)


def test_a_create_that_the_go_provider_left_open_stops_for_a_person(site, aws):
    manifest = site.manifest("ec2/VPC", "a", VPC, annotations={names.CREATE_PENDING: timestamp(1e9)})
    vpc = site.apply(as_the_go_provider_left(manifest))
    vpc.says("Synced", "cannot determine creation result")
    assert aws.writes() == []
    vpc.annotate(names.CREATE_PENDING, None).settled()
