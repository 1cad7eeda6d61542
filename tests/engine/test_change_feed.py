"""A queue of AWS's events wakes objects, and polls slow down only while it is shown to work."""

import json
import time

from provider_aws.manifests.reading import read_manifests
from tests.engine.shortcuts import TRUST
from tests.harness.feed import PERSON, Feed, event_of
from tests.harness.provider import ROOT, SHARD_LABEL
from tests.harness.site import until

QUEUE = {"visibilityTimeout": 60}
# Heartbeats come often, since another test's provider may take one from the queue and stop before passing it on.
NO_POLLS = "--poll=1h", "--poll-with-feed=60s"


def drift(aws, name):
    url = aws.sqs.get_queue_url(QueueName=name)["QueueUrl"]
    aws.sqs.set_queue_attributes(QueueUrl=url, Attributes={"VisibilityTimeout": "5"})


def repairs(aws):
    return len(aws.named("set_queue_attributes"))


def until_still(aws, seconds):
    """Until the provider has made no call for so long."""

    def is_still():
        count = len(aws.calls)
        time.sleep(seconds)
        return len(aws.calls) == count

    until(is_still, "the polls to stop")


def test_an_event_has_drift_repaired_and_its_author_named(providers):
    providers.start(*NO_POLLS)
    site, aws = providers.site, providers.site.aws
    feed = Feed(site)
    site.create("iam/Role", "operators", {"assumeRolePolicyDocument": TRUST}).settled()
    site.create("sqs/Queue", "jobs", QUEUE).settled()
    until(lambda: feed.reasons() == ["Alive"])
    until_still(aws, 1.5)
    start = len(aws.calls)
    drift(aws, "jobs")

    def reported():
        events = site.admin.send("GET", f"/api/v1/namespaces/{site.namespace}/events")["items"]
        return [each["message"] for each in events if each["reason"] == "DriftDetected"]

    assert until(reported) == [
        f"visibilityTimeout changed in AWS; the change feed reports SetQueueAttributes by {PERSON}"
    ]
    until_still(aws, 1.5)
    assert aws.writes(start) == ["set_queue_attributes"], "our own write comes back, and causes no other"
    assert {call.origin[0] for call in aws.calls[start:]} == {"sqs/Queue"}, "the caller's role is not woken"

    start, others_work = len(aws.calls), ['{"order": 1}', "[", json.dumps({"source": "shop", "account": aws.id})]
    forged = event_of(aws.id, "us-east-1", "sqs", "delete_queue", {"queueUrl": "https://x/1/jobs"})
    feed.put(*others_work, *[forged] * 500)
    until(lambda: feed.deleted.count(forged) == 500)
    assert (aws.writes(start), len(aws.calls) - start < 10) == ([], True)
    assert not set(others_work) & set(feed.deleted)


def test_an_event_moves_its_object_to_the_front_of_a_start_up_backlog(providers):
    first = providers.start(*NO_POLLS)
    site, aws, names = providers.site, providers.site.aws, [f"q{number:02}" for number in range(60)]
    for each in [site.create("sqs/Queue", name, QUEUE) for name in names]:
        each.settled()
    first.terminate()
    first.wait()
    feed, start = Feed(site), len(aws.calls)
    drift(aws, names[-1])
    providers.start(*NO_POLLS, "--max-reconcile-rate=1")

    def is_repaired():
        # It is sent again and again, since another test's provider may take one.
        feed.put(event_of(aws.id, "us-east-1", "sqs", "set_queue_attributes", {"queueUrl": f"https://x/1/{names[-1]}"}))
        time.sleep(0.5)
        return repairs(aws)

    until(is_repaired)
    assert len({call.origin[1] for call in aws.calls[start:] if call.origin}) < len(names) / 2


def test_polls_slow_down_while_the_feed_lives_and_return_when_it_does_not(providers):
    providers.start("--poll=1s", "--poll-with-feed=24s")
    site, aws = providers.site, providers.site.aws
    feed = Feed(site)
    it = site.create("sqs/Queue", "jobs", QUEUE).settled()
    until_still(aws, 3)
    assert feed.reasons() == ["Alive"]

    heartbeats = []
    feed.deliver = heartbeats.append
    until(lambda: feed.reasons() == ["Silent"])
    feed.put(*(each.replace("heartbeat-", "heartbeat-0") for each in heartbeats))  # Forged ones prove nothing.
    it.polled(3)
    assert feed.reasons() == ["Silent"]

    feed.deliver, feed.is_denied = feed.put, True
    until(lambda: set(feed.reasons()) == {"Unreadable"})  # The run's own provider is another shard.
    assert "AccessDenied" in feed.conditions()[0]["message"]
    drift(aws, "jobs")
    until(lambda: repairs(aws) == 1)

    site.admin.patch(site.config, {"spec": {"changeQueue": None}})
    until(lambda: feed.reasons() == [])


def test_a_kind_whose_events_the_rule_leaves_out_is_polled_as_usual(providers):
    providers.start("--poll=1s", "--poll-with-feed=18s")
    feed = Feed(providers.site)
    feed.deliver = lambda body: "aws.sqs" in body or feed.put(body)
    it = providers.site.create("sqs/Queue", "jobs", QUEUE).settled().polled(1).edit(visibilityTimeout=61).settled()
    until(
        lambda: any("sqs/Queue in us-east-1, since an update" in each.get("message", "") for each in feed.conditions())
    )
    it.polled(3)


def test_shards_share_a_queue(providers):
    site, aws, shards = providers.site, providers.site.aws, (providers.shard, f"{providers.shard}-b")
    feed = Feed(site)
    for shard in shards:
        providers.start(*NO_POLLS, f"--shard-selector={SHARD_LABEL}={shard}")
    for number in range(6):
        manifest = site.manifest("sqs/Queue", f"q{number}", QUEUE)
        manifest["metadata"]["labels"] = {SHARD_LABEL: shards[number % 2]}
        site.apply(manifest).settled()
    until(lambda: feed.reasons().count("Alive") == 2)
    for number in range(6):
        drift(aws, f"q{number}")
    until(lambda: repairs(aws) == 6)


def test_the_example_comes_up_with_a_queue_that_only_its_rule_may_fill(site, aws):
    applied = [site.apply(each.obj) for each in read_manifests([ROOT / "examples/change-feed"])]
    queue, _ = (each.settled().status for each in applied)
    [rule] = aws.service("cloudcontrol").api.resources["AWS::Events::Rule"].values()
    attributes = aws.sqs.get_queue_attributes(QueueUrl=queue["url"], AttributeNames=["Policy"])["Attributes"]
    [statement] = json.loads(attributes["Policy"])["Statement"]
    assert [target["Arn"] for target in rule["Targets"]] == [statement["Resource"]] == [queue["arn"]]
    assert statement["Condition"] == {
        "ArnEquals": {"aws:SourceArn": f"arn:aws:events:us-east-1:{aws.id}:rule/{rule['Name']}"}
    }

    forwarding = [site.apply(each.obj) for each in read_manifests([ROOT / "examples/change-feed-forwarding"])]
    role, _, _ = (each.settled().status for each in forwarding)
    [other] = aws.service("cloudcontrol", "us-west-2").api.resources["AWS::Events::Rule"].values()
    bus = f"arn:aws:events:us-east-1:{aws.id}:event-bus/default"
    assert other["Targets"] == [{"Id": "bus", "Arn": bus, "RoleArn": role["arn"]}]
    assert other["EventPattern"] == rule["EventPattern"]
