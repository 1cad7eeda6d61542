from tests.kinds.transfer.cases import user


def test_the_older_key_field_and_the_role_can_change_and_the_user_can_outlive_its_server(site, aws):
    server, role = aws.transfer.create_server()["ServerId"], f"arn:aws:iam::{aws.id}:role/"
    spec = {"serverID": server, "role": f"{role}one", "sshPublicKeyBody": "ssh-ed25519 AAAA laptop\n"}
    it = site.create("transfer/User", "alice", spec).settled()
    it.edit(sshPublicKeyBody="ssh-ed25519 BBBB", role=f"{role}other").settled()
    found = user(aws, it)
    assert [key["SshPublicKeyBody"] for key in found["SshPublicKeys"]] == ["ssh-ed25519 BBBB"]
    assert found["Role"] == f"{role}other"
    assert aws.writes()[2:4] == ["import_ssh_public_key", "delete_ssh_public_key"]

    it.annotate("crossplane.io/paused", "true").says("Synced", "ReconcilePaused")
    aws.transfer.delete_server(ServerId=server)
    it.delete().annotate("crossplane.io/paused", None).gone()
