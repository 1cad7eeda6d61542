from tests.kinds.ec2.cases import rules


def tcp(port):
    return {"ipProtocol": "tcp", "fromPort": port, "toPort": port, "ipRanges": [{"cidrIp": "10.0.0.0/16"}]}


def rule(port, **more):
    return {"type": "ingress", "protocol": "tcp", "fromPort": port, "toPort": port, **more}


def group(site, vpc_id, **more):
    return site.create("ec2/SecurityGroup", "it", {"vpcId": vpc_id, "groupName": "it", "description": "It", **more})


def ports(aws, it):
    return sorted(each["FromPort"] for each in rules(aws, it) if not each["IsEgress"])


def sent_ports(aws, name):
    return [[each["FromPort"] for each in call["IpPermissions"]] for call in aws.named(name)]


def test_only_the_new_rule_is_authorised_and_only_the_removed_one_revoked(site, aws, vpc_id):
    it = group(site, vpc_id, ingress=[tcp(5432)]).settled()
    it.edit(ingress=[tcp(5432), tcp(3306)]).settled()
    it.edit(ingress=[tcp(3306)]).settled()
    assert sent_ports(aws, "authorize_security_group_ingress") == [[5432], [3306]]
    assert sent_ports(aws, "revoke_security_group_ingress") == [[5432]]


def test_a_group_leaves_alone_what_rule_objects_may_own_resolved_or_not(site, aws, vpc_id, group_id):
    it = group(site, vpc_id, ingress=[tcp(5432)]).settled()
    here, missing = {"name": "it"}, {"name": "missing"}
    site.create("ec2/SecurityGroupRule", "no-group", rule(1, securityGroupIdRef=missing, cidrBlock="10.0.0.0/16"))
    site.create(
        "ec2/SecurityGroupRule", "no-source", rule(2, securityGroupIdRef=here, sourceSecurityGroupIdRef=missing)
    )
    edited = site.create("ec2/SecurityGroupRule", "edited", rule(3, securityGroupIdRef=here, cidrBlock="10.0.0.0/16"))
    edited.settled()
    aws.refuse("modify_security_group_rules", "UnauthorizedOperation")
    edited.edit(fromPort=4, toPort=4).says("Synced", "UnauthorizedOperation")
    from_vpc, from_group = {"IpRanges": [{"CidrIp": "10.0.0.0/16"}]}, {"UserIdGroupPairs": [{"GroupId": group_id}]}
    by_hand = [
        {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, **source}
        for port, source in ((1, from_vpc), (2, from_group), (22, from_vpc))
    ]
    aws.ec2.authorize_security_group_ingress(GroupId=it.name, IpPermissions=by_hand)
    it.until(lambda _: 22 not in ports(aws, it)).polled(1).settled()
    assert ports(aws, it) == [1, 2, 3, 5432]


def test_a_group_does_not_fight_a_rule_object_over_a_description(site, aws, vpc_id):
    it = group(site, vpc_id, ingress=[tcp(5432)]).settled()
    spec = rule(5432, securityGroupId=it.name, cidrBlock="10.0.0.0/16", description="Mine")
    site.create("ec2/SecurityGroupRule", "it", spec).settled()
    it.says("Synced", "a SecurityGroupRule object holds the rule")
    assert [each["Description"] for each in rules(aws, it)] == ["Mine"]


def test_a_rule_moves_to_another_group_and_leaves_no_old_one(site, aws, vpc_id, group_id):
    other = aws.ec2.create_security_group(VpcId=vpc_id, GroupName="other", Description="Other")["GroupId"]
    it = site.create("ec2/SecurityGroupRule", "it", rule(443, securityGroupId=group_id, cidrBlock="10.0.0.0/16"))
    it.settled().edit(securityGroupId=other).settled()
    found = aws.ec2.describe_security_group_rules()["SecurityGroupRules"]
    assert [(each["GroupId"], each["SecurityGroupRuleId"]) for each in found if each.get("FromPort") == 443] == [
        (other, it.name)
    ]


def test_an_inherited_rule_for_all_protocols_needs_no_write_whatever_its_ports(aws, group_id, inherit):
    narrowed = [{"Name": "group-id", "Values": [group_id]}]
    [open_egress] = aws.ec2.describe_security_group_rules(Filters=narrowed)["SecurityGroupRules"]
    spec = rule(0, type="egress", protocol="-1", securityGroupId=group_id, cidrBlock="0.0.0.0/0")
    inherit("ec2/SecurityGroupRule", spec, open_egress["SecurityGroupRuleId"]).settled()
    assert aws.writes() == []


def test_a_rule_needs_one_source(site, aws, group_id):
    spec = rule(443, securityGroupId=group_id, cidrBlock="10.0.0.0/16", ipv6cidrBlock="::/0")
    site.create("ec2/SecurityGroupRule", "it", spec).says("Synced", "exactly one of")
    assert aws.writes() == []
