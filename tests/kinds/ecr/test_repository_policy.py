from tests.kinds.ecr.cases import OTHER, statements


def denying(**principal):
    return {"statements": [{"effect": "Deny", "action": ["ecr:*"], "principal": principal}]}


def test_it_means_the_same_in_any_spelling_moves_and_can_outlive_its_repository(site, aws):
    for name in ("one", "other"):
        aws.ecr.create_repository(repositoryName=name)
    it = site.create("ecr/RepositoryPolicy", "deny", {"repositoryName": "one", "policy": denying(raw="*")}).settled()
    assert statements(aws)["one"]["Principal"] == "*"
    it.edit(policy=denying(raw="*", service=["lambda.amazonaws.com"])).says("Synced", "no other field")
    it.edit(policy=None, rawPolicy=OTHER).settled()
    assert aws.writes() == ["set_repository_policy"]

    it.edit(repositoryName="other").settled()
    assert list(statements(aws)) == ["other"]
    aws.ecr.delete_repository(repositoryName="other")
    it.delete().gone()
