from datetime import UTC, datetime

from tests.harness.site import until
from tests.kinds.ecs.cases import register, service


def a_service(site, aws, task_definition, for_provider, **spec):
    aws.ecs.create_cluster(clusterName="main")
    parameters = {"cluster": "main", "taskDefinition": task_definition} | for_provider
    return site.create("ecs/Service", "web", parameters, **spec).settled()


def test_a_deployment_leaves_an_autoscaled_count_alone(site, aws):
    it = a_service(site, aws, register(aws, "web", "one"), {}, initProvider={"desiredCount": 1})
    aws.ecs.update_service(cluster="main", service="web", desiredCount=5)
    with_a_role = register(aws, "web", "two")
    it.edit(enableExecuteCommand=True, taskDefinition=with_a_role).settled()
    assert [call.params for call in aws.named("update_service")] == [
        {"cluster": "main", "service": "web", "enableExecuteCommand": True, "taskDefinition": with_a_role}
    ]
    assert service(aws, it)["desiredCount"] == 5
    assert "desiredCount" not in it.spec


def test_it_follows_its_family_and_does_not_repeat_a_deployment_that_was_rolled_back(site, aws):
    good = register(aws, "web", "one")
    it = a_service(site, aws, "web", {"desiredCount": 1})
    bad = register(aws, "web", "two")
    it.until(lambda _: it.status.get("taskDefinition") == bad).settled()

    rolled_back = {"createdAt": datetime.now(UTC), "status": "ROLLBACK_SUCCESSFUL", "statusReason": "Tasks failed."}
    aws.service("ecs").deployments.append(rolled_back)
    aws.ecs.update_service(cluster="main", service="web", taskDefinition=good)
    it.says("Synced", "rolled the deployment back: Tasks failed")
    assert [call["taskDefinition"] for call in aws.named("update_service")] == [bad]

    mended = register(aws, "web", "three")
    until(lambda: service(aws, it)["taskDefinition"] == mended)


def test_a_service_whose_tasks_do_not_start_says_why_and_can_be_mended(site, aws):
    def failing(call, proceed):
        reply = proceed()
        for each in reply["services"]:
            if each["taskDefinition"] == bad:
                each["runningCount"] = 0
                each["deployments"][0] |= {"rolloutState": "FAILED", "rolloutStateReason": "Tasks failed to start."}
        return reply

    bad, good = register(aws, "web", "one"), register(aws, "web", "two")
    aws.ecs.create_cluster(clusterName="main")
    aws.intercept("describe_services", failing)
    it = site.create("ecs/Service", "web", {"cluster": "main", "taskDefinition": bad, "desiredCount": 1})
    it.says("Ready", "Tasks failed to start")
    it.edit(taskDefinition=good).settled()


def test_rebalancing_is_turned_off_in_the_call_that_lowers_the_maximum(site, aws):
    it = a_service(site, aws, register(aws, "web", "one"), {"availabilityZoneRebalancing": "ENABLED"})
    it.edit(availabilityZoneRebalancing="DISABLED", deploymentConfiguration={"maximumPercent": 100}).settled()
    [call] = aws.named("update_service")
    assert (call["availabilityZoneRebalancing"], call["deploymentConfiguration"]["maximumPercent"]) == ("DISABLED", 100)
