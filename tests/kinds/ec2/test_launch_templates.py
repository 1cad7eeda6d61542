from tests.kinds.ec2.cases_compute import template, versions

USER_DATA = "IyEvYmluL3NoCg=="


def test_a_new_version_keeps_what_the_spec_never_set_and_is_made_once(site, aws):
    data = {"InstanceType": "t3.micro", "UserData": USER_DATA}
    aws.ec2.create_launch_template(LaunchTemplateName="example", LaunchTemplateData=data)
    aws.lose_reply("create_launch_template_version")
    spec = {"launchTemplateName": "example", "launchTemplateData": {"instanceType": "t3.small"}}
    found = template(aws, site.create("ec2/LaunchTemplate", "it", spec).settled())
    assert (found["InstanceType"], found["UserData"], found["LatestVersionNumber"]) == ("t3.small", USER_DATA, 2)


def test_a_version_whose_template_id_the_go_provider_resolved_to_a_name(aws, inherit):
    for call in (aws.ec2.create_launch_template, aws.ec2.create_launch_template_version):
        call(LaunchTemplateName="example", LaunchTemplateData={"InstanceType": "t3.micro"})
    spec = {"launchTemplateId": "example", "launchTemplateData": {"instanceType": "t3.micro"}}
    it = inherit("ec2/LaunchTemplateVersion", spec, "2").settled()
    it.edit(launchTemplateData={"instanceType": "t3.small"}).says("Synced", "instanceType cannot be changed")
    it.delete().gone()
    assert aws.writes() == ["delete_launch_template_versions"]
    assert len(versions(aws)) == 1
