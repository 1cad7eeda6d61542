import json

import pytest
import yaml

from provider_aws.controllers.table import table
from provider_aws.sandbox.processes import free_port


@pytest.mark.parametrize(
    ("arguments", "variables", "message"),
    [
        (["--pol=1m"], {}, "No such option"),
        (["--poll=5"], {}, "--poll"),
        ([], {"CROSSPLANE_AWS_PROVIDER_SYNC": "1d"}, "--sync"),
        (["--groups=sqz"], {}, "did you mean sqs?"),
        (["--shard-selector=a=("], {}, "not a label selector"),
        (
            ["-d", "-l", "-s", "1h", "--no-enable-management-policies"],
            {"LEADER_ELECTION": "t"},
            "cannot use the kubeconfig",
        ),
    ],
)
def test_a_mistake_gets_one_message(run, arguments, variables, message):
    result = run(*arguments, **variables)
    assert result.returncode
    assert message in result.stderr


def test_an_unreachable_cluster_is_named(run, tmp_path):
    server = f"https://127.0.0.1:{free_port()}"
    config = {
        "current-context": "a",
        "contexts": [{"name": "a", "context": {"cluster": "a", "user": "a"}}],
        "clusters": [{"name": "a", "cluster": {"server": server}}],
        "users": [{"name": "a", "user": {"token": "hunter2"}}],
    }
    (tmp_path / "config").write_text(json.dumps(config))
    result = run(KUBECONFIG=str(tmp_path / "config"))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert f"cannot reach the API server at {server}" in result.stderr


def test_crds_are_chosen_by_version_and_group_and_are_described(run):
    def crds(*flags):
        return {
            crd["metadata"]["name"]: crd
            for crd in yaml.load_all(run("crds", "--groups=sqs", *flags).stdout, yaml.CSafeLoader)
        }

    assert {crd["spec"]["scope"] for crd in crds().values()} == {"Cluster"}
    queue = crds("--crossplane=2.0")["queues.sqs.aws.m.crossplane.io"]["spec"]["versions"][0]["schema"][
        "openAPIV3Schema"
    ]
    assert "deletionPolicy" not in queue["properties"]["spec"]["properties"]
    assert (
        "tags" in queue["properties"]["spec"]["properties"]["forProvider"]["properties"]["tags"]["description"].lower()
    )


def test_kinds_lists_every_kind(run):
    lines = [line.split() for line in run("kinds").stdout.splitlines()[1:]]
    assert [line[0] for line in lines] == list(table())
    assert ["ec2/VPC", "v1beta1", "ec2"] in lines
