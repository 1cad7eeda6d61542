import json

from tests.harness.cases import Case
from tests.kinds.tags import STAGE, TEAM, exactly


def policy(aws, it):
    found = aws.iot.get_policy(policyName=it.name)
    tags = aws.iot.list_tags_for_resource(resourceArn=found["policyArn"])
    return json.loads(found["policyDocument"])["Statement"][0] | tags


def thing(aws, it):
    return aws.iot.describe_thing(thingName=it.name)


CASES = [
    Case(
        kind="iot/Policy",
        census=lambda aws, _: aws.iot.list_policies()["policies"],
        look=policy,
        created={"Action": "iot:Connect", "tags": TEAM},
        updated={"Action": ["iot:Connect", "iot:Publish"], "tags": STAGE},
        drift=lambda aws, it: aws.iot.set_default_policy_version(policyName=it.name, policyVersionId="1"),
    ),
    Case(
        kind="iot/Thing",
        census=lambda aws, _: aws.iot.list_things()["things"],
        look=thing,
        created={"attributes": exactly({"model": "t100", "room": "kitchen"})},
        updated={"attributes": exactly({"model": "t200"})},
        drift=lambda aws, it: aws.iot.update_thing(thingName=it.name, attributePayload={"attributes": {"a": "b"}}),
        elsewhere=["add_thing_to_billing_group"],
    ),
]
