from tests.harness.cases import ABSENT, Case
from tests.kinds.tags import STAGE, TEAM


def trusting(service):
    return {"Statement": [{"Principal": {"Service": f"{service}.amazonaws.com"}}]}


def policy(aws, it):
    found = aws.iam.get_policy(PolicyArn=it.name)["Policy"]
    version = aws.iam.get_policy_version(PolicyArn=it.name, VersionId=found["DefaultVersionId"])["PolicyVersion"]
    return found | version["Document"]["Statement"][0]


def attachments(aws):
    roles = (role["RoleName"] for role in aws.iam.list_roles()["Roles"])
    return [role for role in roles for _ in aws.iam.list_attached_role_policies(RoleName=role)["AttachedPolicies"]]


CASES = [
    Case(
        kind="iam/Role",
        census=lambda aws, _: aws.iam.list_roles()["Roles"],
        look=lambda aws, it: aws.iam.get_role(RoleName=it.name)["Role"],
        created={"Description": "An example", "AssumeRolePolicyDocument": trusting("ec2"), "Tags": TEAM},
        updated={
            "Description": ABSENT,
            "MaxSessionDuration": 7200,
            "PermissionsBoundary": {"PermissionsBoundaryArn": "arn:aws:iam::aws:policy/ReadOnlyAccess"},
            "AssumeRolePolicyDocument": trusting("lambda"),
            "Tags": STAGE,
        },
        drift=lambda aws, it: aws.iam.delete_role_permissions_boundary(RoleName=it.name),
    ),
    Case(
        kind="iam/Policy",
        census=lambda aws, _: aws.iam.list_policies(Scope="Local")["Policies"],
        look=policy,
        created={"PolicyName": "example", "Action": "logs:Get*", "Tags": TEAM},
        updated={"Action": ["logs:Get*", "logs:Describe*"], "Tags": STAGE},
        drift=lambda aws, it: aws.iam.set_default_policy_version(PolicyArn=it.name, VersionId="v1"),
    ),
    Case(
        kind="iam/RolePolicyAttachment",
        census=lambda aws, _: attachments(aws),
        look=lambda aws, _: {"roles": attachments(aws)},
        created={"roles": ["example"]},
        updated={"roles": ["example-other"]},
        drift=lambda aws, it: aws.iam.detach_role_policy(RoleName="example-other", PolicyArn=it.spec["policyArn"]),
    ),
]
