from tests.kinds.route53resolver.cases import addresses


def test_a_subnet_that_is_listed_twice_has_two_addresses(site, aws):
    first, second = ({"subnetIdRef": {"name": name}} for name in ("example-a", "example-b"))
    it = site.example("route53resolver/ResolverEndpoint", ipAddresses=[first, second]).settled()
    before = addresses(aws, it)
    it.edit(ipAddresses=[first, first, second]).settled()
    after = addresses(aws, it)
    assert sorted(each["Ip"].rpartition(".")[0] for each in after) == ["10.0.0", "10.0.0", "10.0.1"]
    assert {each["IpId"] for each in before} < {each["IpId"] for each in after}
