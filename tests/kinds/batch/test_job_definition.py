from provider_aws.managed.model import names
from tests.harness.service import refusal
from tests.kinds.batch.cases import revisions

KIND = "batch/JobDefinition"


def test_one_that_the_go_provider_named_after_the_object_gets_no_twin(site, aws):
    container = {"image": "busybox", "vcpus": 1, "memory": 512}
    made = aws.batch.register_job_definition(jobDefinitionName="own", type="container", containerProperties=container)
    spec = {"jobDefinitionType": "container", "containerProperties": {"image": "busybox"}}
    manifest = site.manifest(KIND, "own", spec, "ignored", {names.PAUSED: "true"})
    manifest["metadata"]["finalizers"] = [names.FINALIZER]
    it = site.apply(manifest)
    it.until(lambda _: it.condition("Synced"), "the pause")
    site.admin.patch(it.obj, {"status": {"atProvider": {"jobDefinitionArn": made["jobDefinitionArn"]}}}, "/status")
    it.annotate(names.PAUSED, None).settled()
    assert (it.name, aws.writes()) == ("own", [])


def test_a_value_that_aws_respells_makes_one_revision_which_keeps_the_tags(site, aws):
    it = site.example(KIND).settled()

    def respelled(call, proceed):
        reply = proceed()
        for each in reply["jobDefinitions"]:
            each["containerProperties"]["image"] = each["containerProperties"]["image"].lower()
        return reply

    aws.intercept("describe_job_definitions", respelled)
    it.edit(containerProperties={"image": "BusyBox"}).says("UpToDate", "AwsDiffers")
    it.annotate(names.RECONCILE_REQUESTED, "again")
    it.until(lambda _: it.obj["status"].get("lastHandledReconcileAt") == "again")
    assert len(revisions(aws)) == 2
    assert aws.named("register_job_definition")[-1]["tags"] == {"team": "platform"}


def test_a_move_from_fargate_drops_what_only_fargate_takes(site, aws):
    container = {"networkConfiguration": {"assignPublicIp": "ENABLED"}}
    it = site.example(KIND, platformCapabilities=["FARGATE"], containerProperties=container).settled()
    it.edit(platformCapabilities=["EC2"], containerProperties={"networkConfiguration": None})
    it.until(lambda _: len(revisions(aws)) == 2, "a new revision")  # moto's keeps the old platform, so never settles.
    sent = aws.named("register_job_definition")[-1]["containerProperties"]
    assert aws.named("register_job_definition")[-1]["platformCapabilities"] == ["EC2"]
    assert "image" in sent
    assert not sent.keys() & {"fargatePlatformConfiguration", "networkConfiguration"}


def test_a_revision_gets_the_tags_that_were_just_written_even_if_a_read_lags(site, aws):
    it = site.example(KIND).settled()
    stale = aws.batch.describe_job_definitions(jobDefinitionName=it.name, status="ACTIVE")
    aws.intercept("describe_job_definitions", lambda _, proceed: proceed() if revisions(aws)[1:] else stale)
    it.edit(containerProperties={"image": "other"}, tags={"team": None, "stage": "test"}).settled()
    assert aws.named("register_job_definition")[-1]["tags"] == {"stage": "test"}


def test_a_lost_reply_and_a_lagging_read_make_one_revision(providers):
    site, aws = providers.site, providers.site.aws
    providers.start("--creation-grace-period=10m")
    it = site.example(KIND).settled()
    stale, is_lagging = aws.batch.describe_job_definitions(jobDefinitionName=it.name, status="ACTIVE"), True
    aws.intercept("describe_job_definitions", lambda _, proceed: stale if is_lagging else proceed())
    aws.lose_reply("register_job_definition")
    it.edit(containerProperties={"image": "other"}).says("UpToDate", "may have added a revision")
    is_lagging = False
    it.settled()
    assert len(revisions(aws)) == 2


def test_a_refused_revision_is_tried_again_at_once(providers):
    def refused_once(call, proceed):
        if len(aws.named(call.name)) <= 2:
            raise refusal("AccessDenied", status=403)
        return proceed()

    site, aws = providers.site, providers.site.aws
    providers.start("--creation-grace-period=10m")
    it = site.example(KIND).settled()
    aws.intercept("register_job_definition", refused_once)
    it.edit(containerProperties={"image": "other"}).settled()
    assert (len(revisions(aws)), "revising" in it.annotations[names.RECORD]) == (2, False)


def test_a_revision_lacks_what_has_left_the_spec(site, aws):
    logs = {"logDriver": "splunk", "options": {"splunk-url": "https://example.com"}}
    removed = {"jobRoleArn": "arn:aws:iam::123456789012:role/job", "privileged": True, "user": "root"}
    it = site.example(KIND, containerProperties=removed | {"logConfiguration": logs}).settled()
    edit = dict.fromkeys(removed) | {"logConfiguration": {"logDriver": "awslogs", "options": None}}
    it.edit(containerProperties=edit).settled()
    sent = aws.named("register_job_definition")[-1]["containerProperties"]
    assert sent["logConfiguration"] == {"logDriver": "awslogs"}
    assert not sent.keys() & removed.keys()


def test_a_node_range_loses_what_has_left_the_spec_and_keeps_the_rest(site, aws):
    def nodes(container):
        return {"mainNode": 0, "numNodes": 2, "nodeRangeProperties": [{"targetNodes": "0:", "container": container}]}

    declared = {"image": "busybox", "command": ["true"], "secrets": [{"name": "KEY", "valueFrom": "key"}]}
    sizes = {"vcpus": 1, "memory": 512}
    aws.batch.register_job_definition(jobDefinitionName="mpi", type="multinode", nodeProperties=nodes(declared | sizes))
    it = site.create(KIND, "mpi", {"jobDefinitionType": "multinode", "nodeProperties": nodes(declared)}).settled()
    it.edit(nodeProperties=nodes({"image": "busybox"})).settled()
    [call] = aws.named("register_job_definition")
    assert call["nodeProperties"] == nodes({"image": "busybox"} | sizes)
