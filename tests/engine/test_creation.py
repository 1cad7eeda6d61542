"""An interrupted create ends in exactly one resource."""

import signal
import threading

import pytest

from provider_aws.managed import names
from provider_aws.runtime.documents import timestamp
from tests.engine.shortcuts import VPC, as_the_go_provider_left, vpcs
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
