"""What a kind is, as data. CRDs, planning and the docs use it without the engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from apis.fields import Field
from apis.model import Api
from provider_aws.aws.schema.differences import ComparedField
from provider_aws.runtime.documents import Json


@dataclass(frozen=True, kw_only=True)
class NameRules:
    """Where the external name comes from, and how the result of an interrupted create is found."""

    defaults_to_object_name: bool = False
    is_known_before_create: bool = True
    names_the_resource: bool = True
    """False where the identity fields alone say which resource is meant."""
    can_search: bool = True
    adopts: bool = False
    """The search goes by a key that AWS keeps unique, so what it finds before a create is this resource too."""
    needs_proof: bool = False
    """The search only names suspects. One is taken only if this create stored its secrets."""
    uses_nonce_tag: bool = False
    can_repeat_create: bool = False
    repeat_window: float = float("inf")
    """For how many seconds AWS recognises a repeat."""
    unique_by: str = ""
    """A create-only field. AWS refuses a second resource with its value."""
    refuses_namesake: bool = False
    """AWS refuses a second resource with its name."""


@dataclass(frozen=True, kw_only=True, eq=False)
class KindSchema:
    api: Api
    service: str
    parameters: Field
    observation: Field
    identity: tuple[Field, ...]
    """The fields that are needed to address the resource."""
    compared: tuple[ComparedField, ...]
    naming: NameRules
    region_field: str
    is_global: bool
    is_binding: bool
    lag: float
    """For how many seconds reads may miss a write."""
    takes_tags: bool
    tags_field: str | None
    always_read: tuple[str, ...]
    """The spec paths that may be enforced even while they are unset."""
    before_delete: tuple[str, ...]
    """The spec paths that are brought up to date before a delete."""
    has_secrets: bool
    kept_secrets: tuple[str, ...]
    """The connection keys that AWS shows only in its answer to the create."""
    uses_go_cache: bool
    """The Go provider keeps this kind's password in a Secret of its own."""
    can_list: bool
    listed_within: tuple[str, str] | None
    """Where AWS lists one parent's resources at a time: the parent's kind, and the field that names it."""
    batch_omits: tuple[str, ...] | None
    """The paths that a batch does not show. None for a kind that is read one by one."""
    calls: tuple[str, ...]
    """Every operation that it may call, beginning with those of its create and its read."""
    permissions: tuple[str, ...]
    """The IAM actions that its writes need besides their own."""
    read_permissions: tuple[str, ...] = ()
    """The same for its reads."""
    has_one_create_call: bool = True
    """Otherwise it is not known which fields a given create carries."""
    has_bulk_reads: bool = False
    """The batch of a large poll group may show more than `batch_omits` says."""
    has_only_bulk_reads: bool = False
    """A small poll group has no batch."""
    claim_is_identity: bool = False
    can_be_emptied: bool = False
    emptying_calls: tuple[str, ...] = ()
    """The further operations that a forced deletion may call."""
    tags_go_with_updates: bool = False
    """An update step writes the tags, since no call is for them alone."""
    parent_values: Mapping[str, str] = field(default_factory=dict)
    """By each field that a listing needs, its path in the parent, where no reference says that."""

    @property
    def tags_path(self) -> str:
        """The path of a difference in tags. A kind with no field for them still gets default tags."""
        return self.tags_field or "tags"

    def identity_of(self, spec: Json) -> Json:
        return {each.name: spec[each.name] for each in self.identity if spec.get(each.name) not in (None, "")}
