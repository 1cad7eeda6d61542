import json

from tests.kinds.sfn.cases import state_machine

DEFINITION = {"StartAt": "A", "States": {"A": {"Type": "Succeed"}}}


def test_each_revision_is_published_and_a_respelt_definition_is_none(site, aws):
    role = f"arn:aws:iam::{aws.id}:role/states"
    spec = {"name": "orders", "roleArn": role, "definition": json.dumps(DEFINITION), "publish": True}
    it = site.create("sfn/StateMachine", "orders", spec).settled()
    it.edit(definition=json.dumps(DEFINITION, indent=2, sort_keys=True)).settled()
    assert it.status["stateMachineVersionARN"] == f"{it.name}:1"

    group = {"logGroupARN": f"arn:aws:logs:us-east-1:{aws.id}:log-group:orders:*"}
    it.edit(loggingConfiguration={"level": "ALL", "destinations": [{"cloudWatchLogsLogGroup": group}]}).settled()
    assert state_machine(aws, it)["loggingConfiguration"]["level"] == "ALL"
    assert it.status["stateMachineVersionARN"] == f"{it.name}:2"
