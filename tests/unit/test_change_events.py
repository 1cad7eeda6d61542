"""Which objects an event concerns, whatever its service's way of naming a resource."""

import json
from types import SimpleNamespace
from unittest import mock
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from provider_aws.aws.feed.events import change_in
from provider_aws.aws.feed.queue import ChangeQueue
from provider_aws.controllers.change_feeds import _is_reported_in_its_region
from provider_aws.controllers.table import CLUSTER, NAMESPACED, row_named
from provider_aws.managed.changes.terms import terms_of
from provider_aws.managed.changes.watchlist import Change, Subscription, Watchlist
from provider_aws.managed.model.names import EXTERNAL_NAME, RECORD
from provider_aws.managed.model.resource import Managed
from provider_aws.managed.schedule import slow_round, until_next_poll
from tests.harness.feed import event_of

ARN = "arn:aws:{}:us-east-1:123456789012:{}"


def concerns(body, name, status=None):
    obj = {
        "metadata": {"name": "a", "annotations": {EXTERNAL_NAME: name}},
        "spec": {},
        "status": {"atProvider": status},
    }
    return bool(terms_of(Managed(CLUSTER.type_of(row_named("ec2/VPC")), obj)) & set(change_in(body).terms))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("sg-1", {"resourcesSet": {"items": [{"resourceId": "sg-1"}]}}),
        ("jobs", {"queueUrl": "https://sqs.us-east-1.amazonaws.com/123456789012/jobs"}),
        ("Orders", {"dBInstanceIdentifier": "orders"}),
        ("orders", {"resource": ARN.format("lambda", "function:orders:live")}),
        ("team/app", {"resourceArn": ARN.format("ecr", "repository/team/app")}),
        ("/aws/lambda/a", {"resourceArn": ARN.format("logs", "log-group:/aws/lambda/a:*")}),
        ("Z1", {"hostedZoneId": "/hostedzone/Z1"}),
        ("*.example.com", {"changeBatch": {"changes": [{"resourceRecordSet": {"name": "\\052.example.com."}}]}}),
        (ARN.format("events", "rule/large"), {"name": "large"}),
        ("bus|rule", {"rule": "rule"}),
        (ARN.format("kafka", "cluster/a/1"), {"clusterArn": quote(ARN.format("kafka", "cluster/a/1"), safe="")}),
    ],
)
def test_a_resource_is_known_by_any_of_its_spellings(name, said):
    body = event_of("1", "us-east-1", "any", "change", said)
    assert (concerns(body, name), concerns(body, "another")) == (True, False)


def test_a_state_change_and_an_arn_in_the_status_count_and_a_failed_call_does_not():
    secret = ARN.format("secretsmanager", "secret:rds!db-1-AbCdEf")
    state = {"source": "aws.secretsmanager", "account": "1", "resources": [secret], "detail": {"state": "x"}}
    assert concerns(json.dumps(state), "db", {"masterUserSecret": {"secretARN": secret}})
    failed = json.loads(event_of("1", "us-east-1", "ec2", "delete_vpc", {"vpcId": "vpc-1"}))
    failed["detail"]["errorCode"] = "DependencyViolation"
    assert not concerns(json.dumps(failed), "vpc-1")


async def test_nothing_is_deleted_from_a_queue_until_it_has_had_a_management_call():
    upload = json.dumps({"source": "aws.s3", "account": "1", "detail": {"bucket": {"name": "a"}}})
    logged = json.dumps({"source": "aws.s3", "account": "1", "detail": {"eventName": "Put", "eventCategory": "Data"}})
    call = event_of("1", "us-east-1", "ec2", "delete_vpc", {"vpcId": "vpc-1"})
    messages = [{"Body": body, "ReceiptHandle": at} for at, body in enumerate([upload, logged, call, upload])]
    account, heard = SimpleNamespace(call=mock.AsyncMock(return_value={"Messages": messages})), []
    await ChangeQueue("url", "us-east-1", None, heard.append)._read(account, 1)
    assert [each["ReceiptHandle"] for each in account.call.call_args.args[3]["Entries"]] == [2, 3]
    assert len(heard) == 4


async def test_a_group_with_many_rules_is_woken_and_its_rules_are_polled():
    def watched(kind, name, **identity):
        record = json.dumps(
            {"v": 1, "of": name, "name": name, "at": {"account": "1", "region": "us-east-1", "spec": identity}}
        )
        obj = {"metadata": {"name": name, "annotations": {EXTERNAL_NAME: name, RECORD: record}}, "spec": {}}
        managed = Managed(CLUSTER.type_of(row_named(kind)), obj)
        assert managed.record.name == name
        watchlist.subscriptions.setdefault(managed.config, Subscription("feed"))
        watchlist.wakers[kind, False] = lambda object_id, _: woken.append(object_id)
        watchlist.watch(managed, has_updated=False)
        return managed.id

    watchlist, woken = Watchlist(patience=1), []
    group = watched("ec2/SecurityGroup", "sg-1")
    rules = [watched("ec2/SecurityGroupRule", f"sgr-{at}", securityGroupId="sg-1") for at in range(20)]
    assert not watchlist.was_mentioned(rules[0], since=-60)
    watchlist.hear("feed", Change("1", {"sg-1"}, ""))
    assert woken == [group]
    assert all(watchlist.was_mentioned(each, since=0) for each in rules)


@pytest.mark.parametrize(
    ("namespace", "forged", "places"),
    [
        ("team", {}, ["us-east-1"]),
        ("stranger", {}, []),
        *(("team", each, []) for each in ({"region": 5}, {"region": []}, {"spec": "x"}, {"account": None})),
    ],
)
async def test_a_forged_record_adds_no_place_to_a_feed(namespace, forged, places):
    at = {"account": "1", "region": "us-east-1"} | forged
    record = json.dumps({"v": 1, "of": f"{namespace}/a", "name": "a", "at": at})
    metadata = {"name": "a", "namespace": namespace, "annotations": {EXTERNAL_NAME: "a", RECORD: record}}
    managed, watchlist = (
        Managed(NAMESPACED.type_of(row_named("sqs/Queue")), {"metadata": metadata, "spec": {}}),
        Watchlist(1),
    )
    subscription = watchlist.subscriptions[managed.config] = Subscription("feed", admits=lambda it: it == "team")
    assert managed.record.at
    watchlist.watch(managed, has_updated=False)
    watchlist.drop_unused()
    assert list(subscription.alive_until) == places


def test_a_heartbeat_does_not_vouch_for_calls_that_go_to_another_region():
    kinds = "iam/Role", "s3/Bucket", "s3.awscc/MultiRegionAccessPoint", "route53recoverycontrol.awscc/RoutingControl"
    assert [_is_reported_in_its_region(each) for each in kinds] == [True, True, False, False]


NAMES = st.sampled_from(["eventName", "userIdentity", "arn", "requestParameters", "readOnly", "userAgent"])
JUNK = st.recursive(st.none() | st.integers(0, 9) | st.text(), lambda it: st.lists(it) | st.dictionaries(NAMES, it))


@given(JUNK, JUNK)
def test_an_event_of_any_shape_gives_plain_text(detail, resources):
    change = change_in(json.dumps({"source": "aws.ec2", "account": "1", "detail": detail, "resources": resources}))
    assert change.author.isprintable()


@pytest.mark.parametrize("schedule", range(5))
def test_one_poll_in_fifteen_begins_a_slow_round_however_late_it_runs(schedule):
    polls = [1000 + until_next_poll(1000, 60, schedule) + 60 * n for n in range(46)]
    early, late = ([slow_round(at + lag, 60, 900, schedule) for at in polls] for lag in (-1, 40))
    assert (early, len(set(early))) == (late, 4)
