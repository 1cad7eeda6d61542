from types import SimpleNamespace

import pytest

from provider_aws.controllers.autoscaling.auto_scaling_group import kind
from tests.harness.planning import assert_imports_with_an_empty_plan
from tests.kinds.autoscaling.cases import group

LAUNCHING = "autoscaling:EC2_INSTANCE_LAUNCHING"


def test_edits_and_import_leave_an_autoscaled_size_and_what_others_own_alone(site, aws):
    image = aws.ec2.describe_images()["Images"][0]["ImageId"]
    aws.ec2.create_launch_template(
        LaunchTemplateName="web", LaunchTemplateData={"ImageId": image, "InstanceType": "t3.micro"}
    )
    for name in ("old", "new"):
        listener = {"Protocol": "HTTP", "LoadBalancerPort": 80, "InstancePort": 80}
        aws.elb.create_load_balancer(LoadBalancerName=name, Listeners=[listener], AvailabilityZones=["us-east-1a"])
    spec = {
        "availabilityZones": ["us-east-1a"],
        "launchTemplate": {"launchTemplateName": "web"},
        "minSize": 0,
        "maxSize": 2,
        "loadBalancerNames": ["old"],
        "lifecycleHookSpecificationList": [{"lifecycleHookName": "ours", "lifecycleTransition": LAUNCHING}],
        "tags": [{"key": "team", "value": "platform"}],
    }
    it = site.create("autoscaling/AutoScalingGroup", "web", spec, initProvider={"desiredCapacity": 0}).settled()
    aws.autoscaling.set_desired_capacity(AutoScalingGroupName="web", DesiredCapacity=1)
    aws.autoscaling.put_lifecycle_hook(
        AutoScalingGroupName="web", LifecycleHookName="theirs", LifecycleTransition=LAUNCHING
    )
    start = len(aws.calls)

    tags = [{"key": "team", "value": "platform", "propagateAtLaunch": True}]
    it.edit(maxSize=4, loadBalancerNames=["new"], lifecycleHookSpecificationList=None, tags=tags).settled()
    assert aws.writes(start) == [
        "create_or_update_tags",
        "attach_load_balancers",
        "detach_load_balancers",
        "delete_lifecycle_hook",
        "update_auto_scaling_group",
    ]
    assert aws.named("update_auto_scaling_group")[0].params == {"AutoScalingGroupName": "web", "MaxSize": 4}
    found = group(aws, it)
    assert (found["DesiredCapacity"], found["LoadBalancerNames"]) == (1, ["new"])
    assert found["Tags"][0]["PropagateAtLaunch"]
    assert [hook["LifecycleHookName"] for hook in found["LifecycleHooks"]] == ["theirs"]
    assert "desiredCapacity" not in it.spec

    aws.autoscaling.create_auto_scaling_group(
        AutoScalingGroupName="nodes",
        LaunchTemplate={"LaunchTemplateName": "web"},
        AvailabilityZones=["us-east-1a"],
        MinSize=0,
        MaxSize=1,
        Tags=[{"Key": "eks:nodegroup-name", "Value": "nodes"}],
    )
    [manifest] = assert_imports_with_an_empty_plan(aws, "autoscaling/AutoScalingGroup")
    imported = manifest["spec"]["forProvider"]
    assert tags[0] in imported["tags"]
    assert "desiredCapacity" not in imported
    assert "launchTemplateID" not in imported["launchTemplate"]


@pytest.mark.parametrize("is_override", [False, True])
def test_a_mixed_policy_is_imported_without_ids_and_refuses_a_name_that_its_id_outranks(is_override):
    def policy(template):
        named = {"launchTemplateSpecification": template}
        return {"mixedInstancesPolicy": {"launchTemplate": {"overrides": [named]} if is_override else named}}

    def context(spec):
        named = {"LaunchTemplateSpecification": {"LaunchTemplateId": "lt-1", "LaunchTemplateName": "old"}}
        item = {"MixedInstancesPolicy": {"LaunchTemplate": {"Overrides": [named]} if is_override else named}}
        return SimpleNamespace(spec=spec, item=item)

    def derived(spec):
        return str([value(context(spec)) for value in kind.derive.values()])

    def refusals(**template):
        return [each.why for each in kind.constraints if each.is_broken(context(policy(template)))]

    assert "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateID" in kind.derive
    assert "lt-1" not in derived({})
    assert "lt-1" in derived(policy({"launchTemplateID": "lt-1"}))
    [why] = refusals(launchTemplateID="lt-1", launchTemplateName="new")
    assert "remove one of them" in why
    assert not refusals(launchTemplateID="lt-1", launchTemplateName="old")
    assert not refusals(launchTemplateID="lt-2", launchTemplateName="new")
    assert not refusals(launchTemplateName="new")
