import json


def test_images_are_deleted_only_by_force(site, aws):
    it = site.create("ecr/Repository", "app", {}).settled()
    manifest = {"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}
    aws.ecr.put_image(repositoryName="app", imageManifest=json.dumps(manifest), imageTag="v1")
    it.delete().says("Synced", "RepositoryNotEmptyException")
    it.edit(forceDelete=True).gone()
    assert aws.ecr.describe_repositories()["repositories"] == []
