BASE = {"nodeType": "ra3.large", "numberOfNodes": 2, "masterUsername": "warehouse"}


def cluster(site, name="old", **for_provider):
    secret = {"name": name, "namespace": "here"}
    return site.create("redshift/Cluster", name, BASE | for_provider, writeConnectionSecretToRef=secret)


def names(aws):
    return [each["ClusterIdentifier"] for each in aws.redshift.describe_clusters()["Clusters"]]


def test_a_rename_whose_reply_is_lost_makes_no_twin_and_keeps_the_password(site, aws):
    it = cluster(site).settled()
    password, lost = it.connection()["password"], aws.lose_reply("modify_cluster")
    it.edit(newClusterIdentifier="new").until(lambda _: it.name == "new").settled()
    it.edit(newClusterIdentifier=None).settled()
    site.delete_secret("old")
    it.until(lambda _: it.connection(), "the Secret's return")
    assert (len(lost), names(aws), aws.writes()) == (1, ["new"], ["create_cluster", "modify_cluster"])
    assert (it.connection()["password"], it.connection()["endpoint"][:4]) == (password, "new.")

    # As from a manifest that still has the old name.
    cluster(site, "stale", newClusterIdentifier="new").says("Synced", 'a cluster named "new" exists')
    assert names(aws) == ["new"]


def test_a_new_password_and_a_pending_track_are_sent_once(site, aws):
    it = cluster(site).settled()
    it.edit(newMasterUserPassword="Chosen-1", maintenanceTrackName="trailing").says("UpToDate", "pending")
    it.polled()
    assert it.connection()["password"] == aws.service("redshift").passwords["old"] == "Chosen-1"
    assert len(aws.named("modify_cluster")) == 2


def test_deletion_waits_for_a_decision_on_the_final_snapshot(site, aws):
    it = cluster(site).settled()
    it.edit(clusterType="single-node").says("Synced", "clusterType is single-node, and numberOfNodes is 2")
    it.delete().says("Synced", "FinalClusterSnapshotIdentifier")
    it.edit(finalClusterSnapshotIdentifier="last").gone()
    [snapshot] = aws.redshift.describe_cluster_snapshots(SnapshotType="manual")["Snapshots"]
    assert (snapshot["SnapshotIdentifier"], names(aws)) == ("last", [])
