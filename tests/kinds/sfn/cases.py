from tests.harness.cases import Case

TEAM, STAGE = [{"key": "team", "value": "platform"}], [{"key": "stage", "value": "test"}]


def tags(aws, it):
    return aws.stepfunctions.list_tags_for_resource(resourceArn=it.name)


def state_machine(aws, it):
    versions = aws.stepfunctions.list_state_machine_versions(stateMachineArn=it.name)
    return aws.stepfunctions.describe_state_machine(stateMachineArn=it.name) | versions | tags(aws, it)


CASES = [
    Case(
        kind="sfn/Activity",
        census=lambda aws, _: aws.stepfunctions.list_activities()["activities"],
        look=lambda aws, it: aws.stepfunctions.describe_activity(activityArn=it.name) | tags(aws, it),
        created={"name": "approve-order", "tags": TEAM},
        updated={"tags": STAGE},
        drift=lambda aws, it: aws.stepfunctions.untag_resource(resourceArn=it.name, tagKeys=["stage"]),
    ),
    Case(
        kind="sfn/StateMachine",
        census=lambda aws, _: aws.stepfunctions.list_state_machines()["stateMachines"],
        look=state_machine,
        created={"name": "orders", "tracingConfiguration": {"enabled": True}, "stateMachineVersions": [], "tags": TEAM},
        updated={
            "definition": lambda text: "Reject" in text,
            "tracingConfiguration": {"enabled": False},
            "stateMachineVersions": lambda versions: len(versions) >= 2,
            "tags": STAGE,
        },
        drift=lambda aws, it: aws.stepfunctions.update_state_machine(
            stateMachineArn=it.name, definition='{"StartAt": "A", "States": {"A": {"Type": "Succeed"}}}'
        ),
    ),
]
