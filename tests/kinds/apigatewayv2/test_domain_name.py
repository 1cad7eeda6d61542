from tests.harness.cases import shows
from tests.kinds.apigatewayv2.cases import by_hand, look

KIND = "apigatewayv2/DomainName"


def test_an_update_keeps_the_address_type_and_ignores_what_aws_sets(site, aws):
    it = site.example(KIND).settled()
    [endpoint] = look(aws, it)["DomainNameConfigurations"]
    assert it.status["domainNameConfigurations"][0]["apiGatewayDomainName"] == endpoint["ApiGatewayDomainName"]
    by_hand(aws, it, "update", DomainNameConfigurations=[endpoint | {"IpAddressType": "dualstack"}])

    edited = {"certificateARN": "arn:aws:acm:us-east-1:123456789012:certificate/new", "hostedZoneID": "stale"}
    it.edit(domainNameConfigurations=[edited], mutualTLSAuthentication={"truststoreURI": "s3://trust/ca.pem"}).settled()
    expected = {
        "DomainNameConfigurations": [{"CertificateArn": edited["certificateARN"], "IpAddressType": "dualstack"}],
        "MutualTlsAuthentication": {"TruststoreUri": "s3://trust/ca.pem"},
    }
    assert shows(look(aws, it), expected)


def test_it_is_not_ready_until_its_ownership_is_verified(site, aws):
    def pending(call, proceed):
        reply = proceed()
        reply["DomainNameConfigurations"][0]["DomainNameStatus"] = "PENDING_OWNERSHIP_VERIFICATION"
        return reply

    verified = aws.intercept("get_domain_name", pending)
    it = site.example(KIND)
    it.says("Ready", "PENDING_OWNERSHIP_VERIFICATION")
    verified()
    it.settled()
