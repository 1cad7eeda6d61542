import json

SERVICES = ["ec2.amazonaws.com", "lambda.amazonaws.com", "ecs-tasks.amazonaws.com"]


def test_principals_in_another_order_are_no_drift(site, aws):
    def reorder(call, proceed):
        reply = proceed()
        for role in reply.get("Roles") or [reply["Role"]]:
            role["AssumeRolePolicyDocument"]["Statement"][0]["Principal"]["Service"].reverse()
        return reply

    aws.intercept(["get_role", "list_roles"], reorder)
    statement = {"Effect": "Allow", "Principal": {"Service": SERVICES}, "Action": "sts:AssumeRole"}
    document = json.dumps({"Version": "2012-10-17", "Statement": [statement]})
    role = site.create("iam/Role", "trusting", {"assumeRolePolicyDocument": document, "permissionsBoundary": ""})
    role.settled().stays_quiet()
    assert aws.writes() == ["create_role"]


def test_a_misspelt_role_leaves_a_profile_its_old_one(site, aws):
    profile = site.example("iam/InstanceProfile").settled()
    profile.edit(roleRef=None, role="exmaple").says("Synced", "NoSuchEntity")
    roles = aws.iam.get_instance_profile(InstanceProfileName=profile.name)["InstanceProfile"]["Roles"]
    assert [role["RoleName"] for role in roles] == ["example"]
