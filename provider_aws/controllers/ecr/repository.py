from apis.ecr.repository import Repository
from provider_aws.aws.declare import AwsKind, ByListing, Create, Delete, Describe, Listing, Patch, Tags, by_arn

kind = AwsKind(
    api=Repository,
    service="ecr",
    id="repositoryName",
    read=Describe("describe_repositories", "repositories[0]"),
    not_found={"RepositoryNotFoundException"},
    create=Create("create_repository"),
    update=[
        Patch("put_image_tag_mutability", ["imageTagMutability"]),
        Patch("put_image_scanning_configuration", ["imageScanningConfiguration"]),
    ],
    delete=Delete("delete_repository", fields=["forceDelete"]),
    tags=Tags(
        "tag_resource", "untag_resource", "list_tags_for_resource", target=by_arn("resourceArn", "repositoryArn")
    ),
    listing=Listing("describe_repositories", "repositories", "repositoryName", params=lambda _: {"maxResults": 1000}),
    batch=ByListing(omits=["tags"]),
)
