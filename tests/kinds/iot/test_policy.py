import json


def allowing(action):
    return json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": action, "Resource": "*"}]})


def versions(aws):
    return {each["versionId"] for each in aws.iot.list_policy_versions(policyName="devices")["policyVersions"]}


def test_the_oldest_version_makes_room_and_an_attached_policy_is_left_whole(site, aws):
    aws.iot.create_policy(policyName="devices", policyDocument=allowing("iot:Connect"))
    for _ in range(4):
        aws.iot.create_policy_version(policyName="devices", policyDocument=allowing("iot:Connect"))
    it = site.create("iot/Policy", "devices", {"policyDocument": allowing("iot:Publish")}).settled()
    assert it.status["policyVersionID"] == "6"
    assert versions(aws) == {"1", "3", "4", "5", "6"}

    group = aws.iot.create_thing_group(thingGroupName="fleet")["thingGroupArn"]
    aws.iot.attach_policy(policyName="devices", target=group)
    it.delete().says("Synced", group)
    assert len(versions(aws)) == 5
    aws.iot.detach_policy(policyName="devices", target=group)
    it.gone()
    assert aws.iot.list_policies()["policies"] == []
