import pytest

from provider_aws.managed.names import FINALIZER

GROUP = {"clusterName": "main", "nodegroupName": "nodes"}


@pytest.fixture
def role(aws):
    """The ARN of a role, once there is a cluster."""
    arn = f"arn:aws:iam::{aws.id}:role/eks"
    aws.eks.create_cluster(name="main", version="1.33", roleArn=arn, resourcesVpcConfig={"subnetIds": ["a", "b"]})
    aws.eks.describe_cluster(name="main")
    return arn


def manifest(site, role, **for_provider):
    given = {"clusterName": "main", "nodeRole": role, "subnets": ["a"]}
    return site.manifest("eks/NodeGroup", "nodes", given | for_provider)


def look(aws):
    return aws.eks.describe_nodegroup(**GROUP)["nodegroup"]


def test_the_size_is_left_to_an_autoscaler_and_kept_within_the_bounds(site, aws, role):
    it = site.apply(manifest(site, role, scalingConfig={"minSize": 1, "maxSize": 5})).settled()
    aws.eks.update_nodegroup_config(**GROUP, scalingConfig={"desiredSize": 4})
    it.until(lambda _: it.status["scalingConfig"] == {"desiredSize": 4})
    it.edit(scalingConfig={"maxSize": 6}).settled().edit(scalingConfig={"maxSize": 3}).settled()
    assert [call["scalingConfig"] for call in aws.named("update_nodegroup_config")] == [
        {"minSize": 1, "maxSize": 6},
        {"minSize": 1, "maxSize": 3, "desiredSize": 3},
    ]
    assert "desiredSize" not in it.spec["scalingConfig"]


def test_what_the_go_provider_filled_in_does_not_hinder_edits(site, aws, role):
    taint = {"key": "dedicated", "value": "batch", "effect": "NO_SCHEDULE"}
    aws.eks.create_nodegroup(**GROUP, nodeRole=role, subnets=["a"], version="1.32", taints=[taint])
    filled = {"version": "1.32", "releaseVersion": "1.31.0-20250101", "updateConfig": {"maxUnavailable": 1}}
    inherited = manifest(site, role, taints=[taint], **filled)
    inherited["metadata"]["finalizers"] = [FINALIZER]
    it = site.apply(inherited).settled()
    assert aws.writes() == []

    bare = {"key": "dedicated", "effect": "NO_SCHEDULE"}
    it.edit(version="1.33", updateConfig={"maxUnavailablePercentage": 25}, taints=[bare]).settled()
    group = look(aws)
    assert (group["releaseVersion"], group["taints"]) == ("1.33.0-20260101", [bare])
    assert group["updateConfig"] == {"maxUnavailablePercentage": 25}


def test_the_latest_template_is_followed_without_an_upgrade_of_kubernetes(site, aws, role):
    data = {"LaunchTemplateName": "nodes", "LaunchTemplateData": {"KeyName": "ops"}}
    aws.ec2.create_launch_template(**data)
    template = {"name": "nodes", "version": "$Latest"}
    it = site.apply(manifest(site, role, version="1.32", launchTemplate=template)).settled()
    aws.ec2.create_launch_template_version(**data)
    it.until(lambda _: look(aws)["launchTemplate"]["version"] == "2").settled()
    assert (aws.writes(), look(aws)["version"]) == (["create_nodegroup", "update_nodegroup_version"], "1.32")
