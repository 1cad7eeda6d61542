from tests.harness.examples import dependencies, example
from tests.kinds.efs.cases import file_system


def test_leaving_provisioned_mode_needs_no_other_edit_and_backups_outlive_their_field(site, aws):
    spec = {"throughputMode": "provisioned", "provisionedThroughputInMibps": 1, "backup": True}
    it = site.create("efs/FileSystem", "data", spec).settled()
    found = file_system(aws, it.edit(throughputMode="elastic", backup=None).settled())
    assert (found["ThroughputMode"], found["backup"]) == ("elastic", "ENABLED")
    assert aws.writes() == ["create_file_system", "update_file_system"]


def test_somebody_elses_mount_target_in_the_subnet_is_not_taken(site, aws):
    site.provide(dependencies("efs/MountTarget", example("efs/MountTarget")))
    place = {"FileSystemId": site.get("efs/FileSystem").name, "SubnetId": site.get("ec2/Subnet").name}
    theirs = aws.efs.create_mount_target(**place)["MountTargetId"]
    it = site.example("efs/MountTarget")
    it.says("Synced", theirs)
    it.delete().gone()
    assert aws.named("create_mount_target", "delete_mount_target") == []
