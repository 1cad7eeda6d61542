"""The provider as it is shipped, against moto alone. Only over HTTP are a poll's replies compared byte for byte."""

import re
import sys
from urllib.request import ProxyHandler, build_opener

from provider_aws.sandbox import emulator
from provider_aws.sandbox.processes import free_port
from tests.harness.layer import REGION, boto3_client
from tests.harness.site import until

MOTOS_ACCOUNT = "123456789012"


def test_drift_is_repaired_after_polls_whose_replies_did_not_change(processes, providers):
    def calls(operation):
        with build_opener(ProxyHandler({})).open(f"{metrics}/metrics") as page:
            found = re.search(rf'aws_api_calls_total.*operation="{operation}".* (\S+)', page.read().decode())
        return float(found[1]) if found else 0

    def tagged():
        found = ec2.describe_security_groups(Filters=[{"Name": "tag:team", "Values": ["a"]}])["SecurityGroups"]
        return sorted(group["GroupName"] for group in found)

    def timeout():
        return sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]["VisibilityTimeout"]

    site, moto, metrics = providers.site, emulator.start_moto(processes), f"http://127.0.0.1:{free_port()}"
    site.admin.patch(site.config, {"spec": {"endpoint": {"url": {"static": moto}}}})
    processes.until("moto", lambda: emulator.answers(moto))
    flag = f"--metrics-bind-address={metrics.removeprefix('http://')}"
    providers.start(flag, "--poll=1s", command=(sys.executable, "-m", "provider_aws"))
    ec2, sqs = (boto3_client(moto, service, REGION, MOTOS_ACCOUNT) for service in ("ec2", "sqs"))
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    fields = {"description": "d", "vpcId": vpc, "tags": [{"key": "team", "value": "a"}]}
    groups = [site.create("ec2/SecurityGroup", name, fields | {"groupName": name}) for name in "ab"]
    url = site.create("sqs/Queue", "jobs", {"visibilityTimeout": 60}).settled().status["url"]

    for group in [each.settled() for each in groups]:
        enough = calls("GetQueueAttributes") + 4  # A reply is first compared in the third poll that gets it.
        until(lambda enough=enough: calls("GetQueueAttributes") >= enough, "idle polls")
        ec2.delete_tags(Resources=[group.name], Tags=[{"Key": "team"}])
        sqs.set_queue_attributes(QueueUrl=url, Attributes={"VisibilityTimeout": "5"})
        until(lambda: (tagged(), timeout()) == (["a", "b"], "60"), "the repairs")
    assert calls("SetQueueAttributes") == 2
