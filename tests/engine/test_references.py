from provider_aws.runtime.documents import merged
from tests.engine.shortcuts import TRUST, VPC


def subnet(site, **link):
    return site.create("ec2/Subnet", "s", {"cidrBlock": "10.7.1.0/24", **link})


def test_a_reference_waits_for_its_target(site):
    waiting = subnet(site, vpcIdRef={"name": "later"})
    assert waiting.says("Synced").startswith("cannot resolve references: spec.forProvider.vpcId")
    vpc = site.create("ec2/VPC", "later", VPC).settled()
    assert waiting.settled().spec["vpcId"] == vpc.name


def test_a_selector_goes_by_labels_and_controller(site):
    def owned(manifest, uid):
        owner = {"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": uid, "controller": True}
        return merged(manifest, {"metadata": {"labels": {"role": "main"}, "ownerReferences": [owner]}})

    _, wanted = (site.apply(owned(site.manifest("ec2/VPC", name, VPC), name)).settled() for name in "ab")
    spec = {"cidrBlock": "10.7.1.0/24", "vpcIdSelector": {"matchLabels": {"role": "main"}, "matchControllerRef": True}}
    chosen = site.apply(owned(site.manifest("ec2/Subnet", "s", spec), "b")).settled()
    assert (chosen.spec["vpcId"], chosen.spec["vpcIdRef"]["name"]) == (wanted.name, "b")


def test_an_optional_reference_may_stay_unresolved(site):
    gateway = site.create("ec2/InternetGateway", "g", {"vpcIdRef": {"name": "a", "policy": {"resolution": "Optional"}}})
    assert "vpcId" not in gateway.settled().spec
    vpc = site.create("ec2/VPC", "a", VPC).settled()
    gateway.until(lambda it: [each["vpcId"] for each in it.status.get("attachments", ())] == [vpc.name])


def test_a_list_stays_as_it_was_written(site):
    table = site.example("ec2/RouteTable").settled()
    assert table.spec["associations"] == [{"subnetIdRef": {"name": "example-a"}}]
    assert table.status["associations"][0]["subnetId"] == site.get("ec2/Subnet").name


def test_a_stack_that_is_deleted_at_once_goes_in_order(site, aws):
    site.create("iam/Role", "r", {"assumeRolePolicyDocument": TRUST})
    site.example("iam/RolePolicyAttachment", roleNameRef={"name": "r"}).settled()
    start = len(aws.calls)
    site.delete_all()
    assert aws.writes(start)[0] == "detach_role_policy"
    assert sorted(aws.writes(start)[1:]) == ["delete_policy", "delete_role"]
