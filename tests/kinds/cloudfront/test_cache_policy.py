from tests.kinds.cloudfront.cases import KEY, config_of


def test_a_stale_quantity_and_names_that_no_longer_apply_are_not_sent(site, aws):
    cookies = {"cookieBehavior": "whitelist", "cookies": {"items": ["a", "b"], "quantity": 1}}
    config = {"parametersInCacheKeyAndForwardedToOrigin": {"cookiesConfig": cookies}}
    it = site.example("cloudfront/CachePolicy", cachePolicyConfig=config).settled()
    assert config_of(aws, it, "cache_policy")[KEY]["CookiesConfig"]["Cookies"] == {"Quantity": 2, "Items": ["a", "b"]}

    cookies["cookieBehavior"] = "all"
    it.edit(cachePolicyConfig=config).settled()
    [update] = aws.named("update_cache_policy")
    assert update["CachePolicyConfig"][KEY]["CookiesConfig"] == {"CookieBehavior": "all"}
