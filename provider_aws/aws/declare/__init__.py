"""All that a kind is written with."""

from provider_aws.aws.declare.batches import ByFilter, ByListing, SharedReads
from provider_aws.aws.declare.bulk_reads import BULK_TAGS, BulkRead, tags_by_arn
from provider_aws.aws.declare.constraints import Constraint, excludes, needs
from provider_aws.aws.declare.context import Context
from provider_aws.aws.declare.denials import MOST_DENIALS, probe_permission
from provider_aws.aws.declare.health import States
from provider_aws.aws.declare.kind import AwsKind, Value
from provider_aws.aws.declare.listing import Listing
from provider_aws.aws.declare.naming import Assigned, ByTag, Derived, InListing, InSpec, Named
from provider_aws.aws.declare.parts import (
    Create,
    Delete,
    Describe,
    Detail,
    Function,
    OneCall,
    Params,
    Part,
    no_params,
    uses,
)
from provider_aws.aws.declare.passwords import Password
from provider_aws.aws.declare.tags import Ec2Tags, Tags, by_arn
from provider_aws.aws.declare.updates import EachAttribute, Patch, Put, Replace
from provider_aws.aws.schema.compare import is_empty, matches
from provider_aws.aws.schema.differences import IGNORE
from provider_aws.aws.schema.mapping import aws_names, fill, from_aws, is_sent, search, to_aws, unmodelled
from provider_aws.aws.schema.tags import tag_map
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import Shape
from provider_aws.aws.target.siblings import Sibling
from provider_aws.managed.model.errors import Failure, OutcomeUnknown, Waiting
from provider_aws.managed.model.errors import OperationFailed as UpdateFailed
from provider_aws.managed.model.external import InProgress
from provider_aws.managed.model.health import Health, Phase
from provider_aws.managed.model.names import CREATE_PENDING
from provider_aws.runtime.documents import Json, any_overlap, digest, put_at, value_at

__all__ = [
    "BULK_TAGS",
    "CREATE_PENDING",
    "IGNORE",
    "MOST_DENIALS",
    "Assigned",
    "AwsError",
    "AwsKind",
    "BulkRead",
    "ByFilter",
    "ByListing",
    "ByTag",
    "Constraint",
    "Context",
    "Create",
    "Delete",
    "Derived",
    "Describe",
    "Detail",
    "EachAttribute",
    "Ec2Tags",
    "Failure",
    "Function",
    "Health",
    "InListing",
    "InProgress",
    "InSpec",
    "Json",
    "Listing",
    "Named",
    "OneCall",
    "OutcomeUnknown",
    "Params",
    "Part",
    "Password",
    "Patch",
    "Phase",
    "Put",
    "Replace",
    "Shape",
    "SharedReads",
    "Sibling",
    "States",
    "Tags",
    "UpdateFailed",
    "Value",
    "Waiting",
    "any_overlap",
    "aws_names",
    "by_arn",
    "digest",
    "excludes",
    "fill",
    "from_aws",
    "is_empty",
    "is_sent",
    "matches",
    "needs",
    "no_params",
    "probe_permission",
    "put_at",
    "search",
    "tag_map",
    "tags_by_arn",
    "to_aws",
    "unmodelled",
    "uses",
    "value_at",
]
