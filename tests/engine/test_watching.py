from tests.engine.shortcuts import VPC, timeout_of
from tests.harness.provider import start_provider
from tests.harness.site import until


def test_a_kind_starts_when_its_crd_appears_and_survives_a_restart_of_the_api_server(own_cluster, processes, layer):
    site = own_cluster(layer.new_account())
    start_provider(processes, site.plane.kubeconfig, None, "--poll=1h")
    until(lambda: '"started"' in processes.log("provider").read_text(), "the start")
    queue = site.create("sqs/Queue", "a", {}).settled()
    processes.stop("kube-apiserver")
    site.plane.start_api_server()
    queue.edit(visibilityTimeout=7).settled()
    assert timeout_of(site.aws, "a") == 7
    site.create("ec2/VPC", "b", VPC).settled()
