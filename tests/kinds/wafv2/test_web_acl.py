import json

import pytest

from apis.wafv2.meaning import is_met
from tests.kinds.wafv2.cases import get

BALANCER = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/1"
STAGE = "arn:aws:apigateway:us-east-1::/restapis/api/stages/live"


def header(name):
    return {"ByteMatchStatement": {"FieldToMatch": {"SingleHeader": {"Name": name}}}}


@pytest.mark.parametrize(
    ("wanted", "present", "expected"),
    [
        ({"action": {"block": {}}}, {"Action": {"Allow": {}}}, False),
        ({"fieldToMatch": {"method": {}}}, {"FieldToMatch": {"UriPath": {}}}, False),
        ({"overrideAction": {"none": {"any": "entry"}}}, {"OverrideAction": {"None": {}}}, True),
        ({"overrideAction": {}}, {"OverrideAction": {"None": {}}}, True),  # The Go provider dropped empty maps.
        (
            {"notStatement": json.dumps({"Statement": header("Host")})},
            {"NotStatement": {"Statement": header("host")}},
            True,
        ),
        ([{"limit": 10}, {"limit": 20}], [{"Limit": 20, "EvaluationWindowSec": 300}, {"Limit": 10}], True),
        ([{"limit": 10}], [{"Limit": 10}, {"Limit": 20}], False),
    ],
)
def test_rules_compare_by_meaning(wanted, present, expected):
    assert is_met(wanted, present) == expected


def test_associations_follow_the_spec_and_end_before_a_deletion(site, aws):
    protected = aws.service("wafv2").protected_by
    it = site.example("wafv2/WebACL", associatedAWSResources=[{"resourceARN": STAGE}]).settled()
    assert protected == {STAGE: it.status["arn"]}
    aws.refuse("associate_web_acl", "WAFUnavailableEntityException", "No such resource.", times=1)
    it.edit(associatedAWSResources=[{"resourceARN": BALANCER}]).settled()
    assert aws.writes()[-3:] == ["associate_web_acl", "associate_web_acl", "disassociate_web_acl"]
    assert protected == {BALANCER: it.status["arn"]}
    it.delete().gone()
    assert protected == {}
    assert "update_web_acl" not in aws.writes()


def test_an_edit_keeps_the_rest_and_is_refused_if_it_would_drop_a_part_of_a_rule(site, aws):
    def with_a_fragment(call, proceed):
        reply = proceed()
        reply["WebACL"]["Rules"][0]["Statement"]["ByteMatchStatement"]["FieldToMatch"]["UriFragment"] = {}
        return reply

    it = site.example("wafv2/WebACL").settled()
    aws.intercept("get_web_acl", with_a_fragment)
    it.edit(tokenDomains=["example.com"]).settled()
    [update] = aws.named("update_web_acl")
    assert update["Description"] == "Keeps scanners out"
    assert "UriFragment" in str(update["Rules"])
    it.edit(rules=it.spec["rules"][:1]).says("Synced", "UriFragment")
    assert len(aws.named("update_web_acl")) == 1


def test_the_rule_of_shield_is_no_drift_and_outlasts_an_edit(site, aws):
    it = site.example("wafv2/WebACL").settled()
    reply, name = get(aws, it), "ShieldMitigationRuleGroup_123456789012_1_2"
    acl = {
        member: reply["WebACL"][member] for member in ("Name", "Id", "Description", "DefaultAction", "VisibilityConfig")
    }
    rules = reply["WebACL"]["Rules"]
    rules.append(rules[1] | {"Name": name, "Priority": 10_000_000})
    aws.wafv2.update_web_acl(**acl, Rules=rules, Scope="REGIONAL", LockToken=reply["LockToken"])
    it.edit(rules=it.spec["rules"][:1]).settled()
    assert [rule["Name"] for rule in get(aws, it)["WebACL"]["Rules"]] == ["scanners", name]
    assert len(aws.named("update_web_acl")) == 1


def test_a_resource_is_not_taken_from_an_object_that_lists_it(site, aws):
    protected = aws.service("wafv2").protected_by
    first = site.example("wafv2/WebACL", associatedAWSResources=[{"resourceARN": STAGE}]).settled()
    both = [{"resourceARN": STAGE}, {"resourceARN": BALANCER}]
    second = site.create("wafv2/WebACL", "second", first.spec | {"associatedAWSResources": both})
    second.says("Synced", f"{first.name} lists {STAGE} too")
    assert [call["ResourceArn"] for call in aws.named("associate_web_acl")] == [STAGE, BALANCER]
    first.edit(associatedAWSResources=None)
    second.settled()
    assert protected == dict.fromkeys([STAGE, BALANCER], second.status["arn"])
