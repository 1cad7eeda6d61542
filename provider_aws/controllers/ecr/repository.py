from apis.ecr.repository import Repository
from provider_aws.aws.declare import (
    AwsKind,
    ByListing,
    Constraint,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Patch,
    Tags,
    by_arn,
    tags_by_arn,
)

_MUTABILITY, _FILTERS = "imageTagMutability", "imageTagMutabilityExclusionFilters"


def _takes_filters(ctx: Context) -> bool:
    return str(ctx.merged.get(_MUTABILITY)).endswith("_WITH_EXCLUSION")


def _filters_only_if_taken(ctx: Context) -> Json:
    return {} if _takes_filters(ctx) else {_FILTERS: None}


def _lacks_filters(ctx: Context) -> bool:
    return _takes_filters(ctx) and not ctx.merged.get(_FILTERS)


kind = AwsKind(
    api=Repository,
    service="ecr",
    id="repositoryName",
    read=Describe("describe_repositories", "repositories[0]"),
    not_found={"RepositoryNotFoundException"},
    constraints=[
        Constraint(_MUTABILITY, _lacks_filters, f"needs {_FILTERS}"),
        Constraint(_FILTERS, _lacks_filters, f"cannot be empty while {_MUTABILITY} has exclusions"),
        Constraint(
            _FILTERS,
            lambda ctx: ctx.spec.get(_FILTERS) and not _takes_filters(ctx),
            f"needs an {_MUTABILITY} that ends in _WITH_EXCLUSION",
        ),
    ],
    create=Create("create_repository", params=_filters_only_if_taken),
    update=[
        Patch("put_image_tag_mutability", [_MUTABILITY, _FILTERS], whole=True, params=_filters_only_if_taken),
        Patch("put_image_scanning_configuration", ["imageScanningConfiguration"]),
    ],
    # ECR empties a repository itself.
    delete=Delete(
        "delete_repository",
        fields=["forceDelete"],
        params=lambda ctx: {"force": True} if ctx.managed.is_force_deleted else {},
    ),
    not_empty={"RepositoryNotEmptyException"},
    tags=Tags(
        "tag_resource", "untag_resource", "list_tags_for_resource", target=by_arn("resourceArn", "repositoryArn")
    ),
    listing=Listing("describe_repositories", "repositories", "repositoryName", params=lambda _: {"maxResults": 1000}),
    batch=ByListing(),
    permissions=["kms:CreateGrant", "kms:DescribeKey", "kms:RetireGrant"],  # For a repository with a KMS key.
    bulk_reads=[tags_by_arn(lambda ctx: ctx.item.get("repositoryArn"))],
)
