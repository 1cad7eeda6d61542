import json

from provider_aws.managed.names import EXTERNAL_NAME
from tests.kinds.elbv2.cases import listener, load_balancer, rule

OIDC = {
    "issuer": "https://id.example.com",
    "authorizationEndpoint": "https://id.example.com/authorize",
    "tokenEndpoint": "https://id.example.com/token",
    "userInfoEndpoint": "https://id.example.com/user",
    "clientID": "example",
}


def certificates(aws, *domains):
    return [aws.acm.request_certificate(DomainName=f"{domain}.example.com")["CertificateArn"] for domain in domains]


def signing_in(**oidc):
    answer = {"statusCode": "200", "contentType": "text/plain"}
    return [
        {"actionType": "authenticate-oidc", "order": 1, "authenticateOidcConfig": OIDC | oidc},
        {"actionType": "fixed-response", "order": 2, "fixedResponseConfig": answer},
    ]


def test_an_edited_name_makes_no_second_load_balancer_and_other_edits_apply(site, aws):
    it = site.example("elbv2/LoadBalancer").settled()
    it.edit(name="renamed", ipAddressType="dualstack").says("Synced", "forProvider.name cannot be changed")
    it.until(lambda it: load_balancer(aws, it)["IpAddressType"] == "dualstack")
    assert len(aws.named("create_load_balancer")) == 1


def test_a_name_serves_as_an_external_name_as_it_did_for_the_go_provider(site, aws):
    it = site.example("elbv2/TargetGroup").settled()
    it.annotate(EXTERNAL_NAME, "example").edit(healthCheckPath="/ready").settled()
    assert it.status["targetGroups"][0]["healthCheckPath"] == "/ready"
    it.delete().gone()
    assert aws.elbv2.describe_target_groups()["TargetGroups"] == []


def test_a_client_secret_is_sent_when_it_changes_and_is_never_shown(site, aws):
    https = {"protocol": "HTTPS", "port": 443, "certificates": [{"certificateARN": certificates(aws, "www")[0]}]}
    it = site.example("elbv2/Listener", defaultActions=signing_in(clientSecret="first-secret"), **https).settled()
    it.edit(defaultActions=signing_in(clientSecret="second-secret")).settled()
    it.edit(defaultActions=signing_in(scope="openid email")).settled()
    assert aws.service("elbv2").secrets == ["first-secret", "second-secret"]
    assert listener(aws, it)["DefaultActions"][0]["AuthenticateOidcConfig"]["Scope"] == "openid email"

    aws.refuse("modify_listener", "ValidationError", "Value 'third-secret' is not valid")
    it.edit(defaultActions=signing_in(clientSecret="third-secret")).says("Synced", "is not valid")
    assert "-secret" not in json.dumps([it.obj["status"], it.annotations])


def test_further_certificates_come_and_go_and_those_of_others_stay(site, aws):
    first, second, third, foreign = certificates(aws, "a", "b", "c", "d")
    entries = [{"certificateARN": second}, {"certificateARN": first, "isDefault": True}]
    it = site.example("elbv2/Listener", protocol="HTTPS", port=443, certificates=entries).settled()
    assert aws.service("elbv2").certificates[it.name] == {second}
    aws.elbv2.add_listener_certificates(ListenerArn=it.name, Certificates=[{"CertificateArn": foreign}])
    it.edit(certificates=[{"certificateARN": third}, {"certificateARN": first}]).settled()
    assert listener(aws, it)["Certificates"][0]["CertificateArn"] == third
    assert aws.service("elbv2").certificates[it.name] == {first, foreign}


def test_a_rule_does_not_take_another_rules_priority_and_both_outlive_their_load_balancer(site, aws):
    first = site.example("elbv2/Rule").settled()
    second = site.create(
        "elbv2/Rule", "second", first.spec | {"conditions": [{"field": "path-pattern", "values": ["/"]}]}
    )
    second.says("Synced", "PriorityInUse")
    assert rule(aws, first)["Conditions"][0]["Values"] == ["/api/*"]
    site.get("elbv2/LoadBalancer").delete().gone()
    site.delete_all()
    assert aws.elbv2.describe_target_groups()["TargetGroups"] == []
