from tests.kinds.sqs.cases import queue


def test_the_dead_letter_queue_follows_its_reference_and_goes_when_removed(site, aws):
    other = site.create("sqs/Queue", "other", {}).settled()
    it = site.example("sqs/Queue").settled()
    it.edit(redrivePolicy={"deadLetterTargetArnRef": {"name": "other"}}).settled()
    assert other.status["arn"] in queue(aws, it)["RedrivePolicy"]
    it.edit(redrivePolicy=None).settled()
    assert not queue(aws, it).get("RedrivePolicy")
