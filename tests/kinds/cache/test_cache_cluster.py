BASE = {"engine": "memcached", "cacheNodeType": "cache.t4g.micro", "numCacheNodes": 1, "applyImmediately": True}


def test_a_token_is_rotated_by_two_edits(site, aws):
    it = site.create("cache/CacheCluster", "cache", BASE | {"authToken": "first"}).settled()
    [tokens] = aws.service("elasticache").auth_tokens.values()
    it.edit(authToken="second", authTokenUpdateStrategy="ROTATE").settled()
    assert tokens == ["first", "second"]
    it.edit(authTokenUpdateStrategy="SET").settled()
    assert tokens == ["second"]


def test_a_removed_topic_is_made_inactive_and_can_return(site, aws):
    topic = f"arn:aws:sns:us-east-1:{aws.id}:events"
    it = site.create("cache/CacheCluster", "cache", BASE | {"notificationTopicArn": topic}).settled()
    for arn, status in ((None, "inactive"), (topic, "active")):
        it.edit(notificationTopicArn=arn).settled()
        assert it.status["notificationConfiguration"]["topicStatus"] == status
