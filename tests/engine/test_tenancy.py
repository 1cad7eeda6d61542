"""A namespace is a tenant."""

import pytest

from tests.engine.shortcuts import VPC


def reaching_into(other, site):
    """Past the harness, which would move the references into the site's own namespace."""
    gateway = site.create("ec2/InternetGateway", "g", {}).settled()
    queue = site.create("sqs/Queue", "q", {}).settled()
    site.admin.patch(gateway.obj, {"spec": {"forProvider": {"vpcIdRef": {"name": "a", "namespace": other.namespace}}}})
    site.admin.patch(queue.obj, {"spec": {"writeConnectionSecretToRef": {"name": "out", "namespace": other.namespace}}})
    return gateway, queue


def test_another_namespace_is_out_of_reach(site, new_site):
    other = new_site(aws=site.aws, namespace=site.unique("other"))
    other.create("ec2/VPC", "a", VPC).settled()
    for each in reaching_into(other, site):
        each.says("Synced", "--allow-cross-namespace")
    assert other.secret("out") is None
    site.create("ec2/InternetGateway", "plain", {"vpcIdRef": {"name": "a"}}).says("Synced", "not found")


def test_the_operator_can_allow_it(providers, new_site):
    site = providers.site
    other = new_site(providers.shard, site.aws, namespace=site.unique("other"))
    providers.start("--allow-cross-namespace")
    vpc = other.create("ec2/VPC", "a", VPC).settled()
    gateway, _ = (each.settled() for each in reaching_into(other, site))
    assert (gateway.spec["vpcId"], set(other.secret("out"))) == (vpc.name, {"endpoint"})


@pytest.mark.parametrize(
    ("credentials", "message"),
    [
        ({"source": "InjectedIdentity"}, "its source must be Secret"),
        ({"source": "Environment", "env": {"name": "HOME"}}, "its source must be Secret"),
        ({"source": "Filesystem", "fs": {"path": "/dev/null"}}, "its source must be Secret"),
        ({"secretRef": {"namespace": "crossplane-system"}}, "--allow-cross-namespace"),
    ],
)
def test_a_tenants_configuration_borrows_nothing(site, aws, credentials, message):
    site.admin.patch(site.config, {"spec": {"credentials": credentials}})
    site.create("sqs/Queue", "a", {}).says("Synced", message)
    assert aws.calls == []
