def test_a_modification_waits_for_the_last_one_and_never_shrinks(site, aws):
    it = site.create("ec2/Volume", "it", {"availabilityZone": "us-east-1a", "size": 10}).settled()
    under_way = {"VolumesModifications": [{"VolumeId": it.name, "ModificationState": "optimizing"}]}
    finish = aws.intercept("describe_volumes_modifications", lambda *_: under_way)
    it.edit(size=20).says("UpToDate", "size")
    assert aws.named("modify_volume") == []
    finish()
    it.settled().edit(size=5).says("Synced", "cannot shrink")
    assert [call["Size"] for call in aws.named("modify_volume")] == [20]
