"""A poll that gets the same answers as the last makes no comparison, and still misses nothing."""

import asyncio
import json
from unittest.mock import AsyncMock, Mock

import pytest

from provider_aws.aws.engine import external
from provider_aws.aws.engine.idle_polls import _taking_turns
from provider_aws.aws.target.reads import ReadLog
from provider_aws.controllers.table import row_named
from provider_aws.managed.cluster.index import Index
from provider_aws.managed.cluster.seals import Seals
from provider_aws.managed.cluster.waits import Waits
from provider_aws.managed.model.identity import ObjectId
from provider_aws.managed.model.names import RECORD
from tests.harness.site import until
from tests.harness.virtual_time import now, virtually


def test_a_read_that_could_not_be_sent_again_ends_the_log():
    log = ReadLog(is_kept=True)
    assert log.read_of("us-east-1", "get_thing", {"Name": "a"})
    assert (log.read_of("us-east-1", "get_thing", {"Name": b"a"}), log.is_kept) == (None, False)


@virtually
async def test_a_read_waits_a_second_at_most_for_a_connection():
    async def read():
        async with _taking_turns(connections):
            began = now()
            await asyncio.sleep(60)
        return began

    connections = asyncio.Semaphore(1)
    assert await asyncio.gather(read(), read()) == [0, 1]
    async with connections:
        assert connections.locked(), "the read that had no turn gives none back"


@pytest.mark.parametrize(
    ("kind", "is_large", "has_idle_polls"),
    [("sqs/Queue", False, True), ("sqs/Queue", True, False), ("ec2/Subnet", False, False)],
)
async def test_direct_reads_are_repeated_only_where_no_batch_was_due(monkeypatch, kind, is_large, has_idle_polls):
    monkeypatch.setattr(external, "paths_to_read", lambda _: [])
    monkeypatch.setattr(external.AwsExternal, "_observe", observe := AsyncMock())
    handle = Mock(driver=Mock(schema=row_named(kind).schema), location=Mock(config={}), session=Mock(reads=ReadLog()))
    groups_without_items = Mock(is_large=lambda _: is_large, item=AsyncMock(return_value=None))
    await external.AwsExternal(handle, groups_without_items).observe(allow_batch=True)
    *_, fingerprint = observe.call_args.args
    assert (fingerprint is not None, groups_without_items.item.called) == (has_idle_polls, not has_idle_polls)


def test_every_kind_of_change_ends_the_idle_polls(site, aws):
    it = site.create("sqs/Queue", "jobs", {"visibilityTimeout": 60, "tags": {"team": "a"}}).settled().polled(3)
    url = it.status["url"]
    aws.sqs.set_queue_attributes(QueueUrl=url, Attributes={"VisibilityTimeout": "5"})
    until(lambda: aws.named("set_queue_attributes"))

    it.polled(3)
    aws.sqs.untag_queue(QueueUrl=url, TagKeys=["team"])  # Only a later read shows this.
    until(lambda: len(aws.named("tag_queue")) == 1)

    it.polled(3)
    site.admin.patch(site.config, {"spec": {"defaultTags": {"stage": "test"}}})
    until(lambda: len(aws.named("tag_queue")) == 2)

    it.polled(3)
    site.put_secret("aws-credentials", credentials=f"aws_access_key_id={aws.id}-new\naws_secret_access_key=x")
    until(lambda: [call.key for call in aws.calls if call.origin][-1] == f"{aws.id}-new")


def test_answers_that_change_in_every_poll_cost_no_more_calls(site, aws):
    def with_traffic(call, proceed):
        reply = proceed()
        reply["Attributes"]["ApproximateNumberOfMessages"] = str(len(aws.calls))
        return reply

    aws.intercept("get_queue_attributes", with_traffic)
    it = site.create("sqs/Queue", "jobs", {"tags": {"team": "a"}}).settled().polled(2)
    start = len(aws.calls)
    it.polled(4)
    calls = [call.name for call in aws.calls[start:]]
    assert abs(calls.count("get_queue_attributes") - calls.count("list_queue_tags")) <= 1


async def test_an_object_is_reconciled_while_it_shares_a_claim_or_its_target_has_a_new_id():
    def put(kind, name, **record):
        text = json.dumps({"v": 1, "of": name, "name": name} | record)
        index.update(ObjectId(kind, "", name), {"metadata": {"name": name, "annotations": {RECORD: text}}})
        return ObjectId(kind, "", name)

    index = Index(Waits(), Seals(), allow_cross_namespace=False)
    refs = [{"path": "vpcId", "to": "ec2/VPC", "targets": ["main"]}]
    owner, referrer = put("s3/Bucket", "a", claim="1/s3/Bucket/a"), put("ec2/Subnet", "a", refs=refs)
    put("ec2/VPC", "main")
    assert [index.depends_on_others(each) for each in (owner, referrer)] == [False, False]
    put("s3/Bucket", "restored", claim="1/s3/Bucket/a")
    put("ec2/VPC", "main", replaces=["vpc-1"])
    assert [index.depends_on_others(each) for each in (owner, referrer)] == [True, True]
