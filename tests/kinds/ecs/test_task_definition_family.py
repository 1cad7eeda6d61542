from provider_aws.managed.model import names
from tests.kinds.ecs.cases import register, revision, revisions

WEB = {"name": "web", "image": "one", "memory": 128}


def test_a_new_revision_keeps_what_the_model_lacks(site, aws):
    arn = register(aws, "web", "one", restartPolicy={"enabled": True})
    spec = {"family": "web", "containerDefinitions": [WEB]}
    it = site.create("ecs/TaskDefinitionFamily", "web", spec, external_name=arn.removesuffix(":1")).settled()
    assert aws.writes() == []
    it.edit(containerDefinitions=[WEB | {"image": "two"}]).settled()
    [container] = revision(aws, it)["containerDefinitions"]
    assert (container["image"], container["restartPolicy"]) == ("two", {"enabled": True})
    assert aws.writes() == ["register_task_definition"]


def test_a_new_network_mode_does_not_inherit_the_host_ports_of_the_old(site, aws):
    containers = [WEB | {"portMappings": [{"containerPort": 80}]}]
    filled_in = [WEB | {"portMappings": [{"containerPort": 80, "hostPort": 80}]}]
    aws.ecs.register_task_definition(family="web", networkMode="awsvpc", containerDefinitions=filled_in)
    spec = {"family": "web", "networkMode": "bridge", "containerDefinitions": containers}
    site.create("ecs/TaskDefinitionFamily", "web", spec).settled()
    assert [call["containerDefinitions"] for call in aws.named("register_task_definition")] == [containers]


def test_its_deletion_waits_for_an_object_that_owns_a_revision(site, aws):
    spec = {"family": "web", "containerDefinitions": [WEB]}
    family = site.create("ecs/TaskDefinitionFamily", "web", spec).settled()
    pinned = site.create("ecs/TaskDefinition", "web", spec).settled()
    family.delete().until(lambda it: "still stands for" in repr(it))
    assert len(revisions(aws)) == 2
    pinned.delete().gone()
    family.gone()
    assert revisions(aws) == []


def test_a_host_port_of_zero_is_met_by_the_container_port_except_on_a_bridge(site, aws):
    def containers(host_port):
        return [WEB | {"portMappings": [{"containerPort": 80, "hostPort": host_port}]}]

    aws.ecs.register_task_definition(family="web", networkMode="awsvpc", containerDefinitions=containers(80))
    spec = {"family": "web", "networkMode": "awsvpc", "containerDefinitions": containers(0)}
    it = site.create("ecs/TaskDefinitionFamily", "web", spec).settled()
    assert aws.writes() == []
    it.edit(networkMode="bridge").settled()
    assert [call["containerDefinitions"] for call in aws.named("register_task_definition")] == [containers(0)]


def test_a_value_that_ecs_respells_is_registered_once(site, aws):
    def respelled(call, proceed):
        reply = proceed()
        for each in reply["taskDefinition"]["containerDefinitions"]:
            each["image"] = each["image"].lower()
        return reply

    def retried(word):
        it.says("UpToDate", "AwsDiffers")
        it.annotate(names.RECONCILE_REQUESTED, word)
        it.until(lambda _: it.obj["status"].get("lastHandledReconcileAt") == word)
        return [call["containerDefinitions"][0]["image"] for call in aws.named("register_task_definition")]

    aws.intercept("describe_task_definition", respelled)
    spec = {"family": "web", "containerDefinitions": [WEB | {"image": "One"}]}
    it = site.create("ecs/TaskDefinitionFamily", "web", spec)
    assert retried("first") == ["One"]
    it.edit(containerDefinitions=[WEB | {"image": "Two"}])
    assert retried("second") == ["One", "Two"]
