"""A kind's declaration: how its API maps onto AWS."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from apis.fields import Field, fields_of
from apis.markers import Identity
from apis.model import Api
from provider_aws.aws.declare.batches import Batch
from provider_aws.aws.declare.bulk_reads import BulkRead
from provider_aws.aws.declare.constraints import Constraint
from provider_aws.aws.declare.context import Context, Declaration
from provider_aws.aws.declare.health import States, exists
from provider_aws.aws.declare.listing import Listing
from provider_aws.aws.declare.naming import Assigned, ByTag, Derived, InSpec, Named, Naming
from provider_aws.aws.declare.parts import Create, Detail, Function, Params, Part, no_params
from provider_aws.aws.declare.passwords import Password
from provider_aws.aws.declare.tags import Tagging
from provider_aws.aws.declare.validation import check_declaration
from provider_aws.aws.schema.differences import ComparedField, compared_fields
from provider_aws.aws.schema.key_aliases import LOOKUP, holds_keys
from provider_aws.aws.schema.kind_schema import KindSchema, NameRules
from provider_aws.aws.schema.mapping import is_sent, locate, names_a_secret
from provider_aws.aws.sdk.clients import GLOBAL_SERVICES
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import is_read, operation
from provider_aws.managed.model.health import Health
from provider_aws.runtime.documents import Json

Value = Callable[[Context], Any]
"""A function of the context. It may be a coroutine function."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AwsKind(Declaration):
    api: Api
    service: str
    """botocore's name for it."""
    naming: Naming = Named()
    id: str | Sequence[str] = ()
    """The request members that take the external name. A plural, such as `VpcIds`, is found too."""
    address: Params = no_params
    """Further members that say which resource is meant. Each call gets those that it has."""
    claim: Callable[[Context], str] | None = None
    """Names the resource within its account, where another kind can manage it too or its name ignores case."""
    own_name: Callable[[Context], str] | None = None
    """What its claim goes by, where a read takes several spellings and the item has no member named as in `id`."""
    renamed_to: Callable[[Context], str | None] | None = None
    """Its new name, where `read` has found it under one. The external name and the passwords then follow."""
    binding: bool = False
    """It only ties other resources together, so an edit to its identity moves it."""
    claim_is_identity: bool = False
    """Its `claim` says all of where it is, so an edit of its identity fields that leaves the claim is no move."""
    region_field: str = "region"
    grace: float = 30
    """For how many seconds reads may miss a write. That long after a create, "not found" is not believed."""

    read: Part
    not_found: Collection[str] = ()
    """The error codes that mean that the resource, or its parent, does not exist."""
    details: Sequence[Detail | Function] = ()
    derive: Mapping[str, Value] = field(default_factory=dict)
    """AWS's value, by spec path, where matching by name does not find it."""
    derive_status: Mapping[str, Value] = field(default_factory=dict)
    wanted: Mapping[str, Value] = field(default_factory=dict)
    """The value to enforce, by spec path, where it is not simply the spec's. IGNORE enforces nothing."""
    pending: Callable[[Context], Json] | None = None
    """The values that AWS has accepted and not yet applied, in the shape of the item."""
    health: Callable[[Context], Health] = exists

    constraints: Sequence[Constraint] = ()
    create: Part
    update: Sequence[Part] = ()
    revising: Collection[str] = ()
    """The calls of its update that add a revision each time. After a lost reply, such a step waits out the grace."""
    update_has_ended: Part | None = None
    """For a write that returns InProgress: has `ctx.operation` ended? It may raise UpdateFailed.

    After a create whose id AWS picks, it returns that id in place of True.
    """
    move: Part | None = None
    """Moves a binding to `ctx.destination` in one step, and returns whether it could."""
    busy_errors: Collection[str] = ()
    """The error codes that only mean that another change is under way."""
    before_delete: Sequence[str] = ()
    """The spec paths that are brought up to date before a delete, such as deletion protection."""
    delete: Part
    not_empty: Collection[str] = ()
    """The error codes with which AWS refuses to delete it for what it holds, and that a forced deletion overcomes."""
    empty: Part | None = None
    """Before a forced deletion: removes a bounded part of what it holds, and returns how many items. 0 ends that."""

    tags: Tagging | None = None
    shows_tags: Callable[[Context], bool] = lambda _: True
    """False in a state in which AWS refuses to list the tags. They are then neither compared nor written."""
    passwords: Sequence[Password] = ()
    item_passwords: Callable[[Context], Sequence[Password]] | None = None
    """One for each item of a list. Its `field` is the list's path and a name for the item, and it has a `selector`."""
    kept: Sequence[str] = ()
    """The connection keys that the create gives to `ctx.keep`."""
    connection: Callable[[Context], Mapping[str, Any] | Awaitable[Mapping[str, Any]]] | None = None
    """The connection details. Those that are None or empty are left out."""

    listing: Listing | None = None
    batch: Batch | None = None
    bulk_reads: Sequence[BulkRead] = ()
    other_calls: Sequence[str] = ()
    """What the functions in `derive`, `wanted` and `connection` call."""
    permissions: Sequence[str] = ()
    """IAM actions that its writes need besides their own, such as iam:PassRole."""

    def __post_init__(self) -> None:
        check_declaration(self)

    @cached_property
    def schema(self) -> KindSchema:
        return KindSchema(
            api=self.api,
            service=self.service,
            parameters=self.parameters,
            observation=self.observation,
            identity=self.identity,
            compared=self.units,
            naming=self._name_rules(),
            region_field=self.region_field,
            is_global=self.is_global,
            is_binding=self.binding,
            lag=self.grace,
            takes_tags=self.tags is not None,
            tags_field=self.tags.field if self.tags else None,
            always_read=tuple(self.wanted),
            before_delete=tuple(self.before_delete),
            has_secrets=bool(self.passwords or self.item_passwords or self.kept),
            kept_secrets=tuple(self.kept),
            uses_go_cache=any(password.go_cache for password in self.passwords),
            can_list=self.listing is not None,
            listed_within=self.listing.within if self.listing else None,
            batch_omits=tuple(self.batch.omits) if self.batch else () if self.bulk_reads else None,
            has_bulk_reads=bool(self.bulk_reads),
            has_only_bulk_reads=bool(self.bulk_reads) and not self.batch,
            calls=tuple(dict.fromkeys([*self.create.calls, *self.read.calls, *sorted(self.calls)])),
            permissions=tuple(self.permissions),
            has_one_create_call=sum(not is_read(call) for call in self.create.calls) == 1,
            claim_is_identity=self.claim_is_identity,
            can_be_emptied=bool(self.not_empty),
            emptying_calls=tuple(self.empty.calls) if self.empty else (),
        )

    @cached_property
    def parameters(self) -> Field:
        return fields_of(self.api.parameters)

    @cached_property
    def observation(self) -> Field:
        return fields_of(self.api.observation)

    @property
    def is_global(self) -> bool:
        return self.service in GLOBAL_SERVICES

    @property
    def has_states(self) -> bool:
        """Can an update make it busy?"""
        return bool(self.health.busy) if isinstance(self.health, States) else self.health is not exists

    @cached_property
    def id_members(self) -> tuple[str, ...]:
        return (self.id,) if isinstance(self.id, str) else tuple(self.id)

    @cached_property
    def identity(self) -> tuple[Field, ...]:
        return tuple(child for child in self.parameters.children.values() if Identity in child.flags)

    def identity_of(self, spec: Json) -> Json:
        return self.schema.identity_of(spec)

    @cached_property
    def units(self) -> tuple[ComparedField, ...]:
        """The fields that are compared. Passwords and tags have rules of their own."""
        secrets = [each.field for each in self.passwords if names_a_secret(self.parameters.at(each.field))]
        tags = [self.tags.field] if self.tags and self.tags.field else []
        return tuple(compared_fields(self.parameters, [*secrets, *tags]))

    @cached_property
    def create_fields(self) -> tuple[str, ...]:
        """The top-level fields that a create sends by name."""
        children = (child for child in self.parameters.children.values() if is_sent(child))
        tags = self.tags.field if self.tags else None
        return tuple(child.name for child in children if child.name != tags and not names_a_secret(child))

    @cached_property
    def sent_at_create(self) -> frozenset[str]:
        create, sent = self.create, set(self.create.fields)
        for call in (call for call in create.calls if not is_read(call)):
            shape = operation(self.service, call).input_shape
            for name in filter(None, create.into.split(".")) if isinstance(create, Create) else ():
                shape = shape.members[name]
            sent |= {name for name in self.create_fields if locate(self.parameters.children[name], shape)}
        return frozenset(sent - set(create.omit if isinstance(create, Create) else ()) | set(create.fields))

    @cached_property
    def calls(self) -> frozenset[str]:
        searches = (self.naming.find, self.naming.search_before_create) if isinstance(self.naming, Assigned) else ()
        reads = (self.read, *self.details, *self.bulk_reads, self.listing, self.update_has_ended, *searches)
        parts = (*reads, self.create, *self.update, self.move, self.delete, self.tags)
        others = {*self.other_calls, *([LOOKUP] if holds_keys(self.parameters) else ())}
        return frozenset(call for part in parts if part for call in part.calls) | others

    async def read_item(self, ctx: Context) -> Json | None:
        """Only a not-found code or an empty answer means absent. Any other error stays one."""
        try:
            item: Json | None = await self.read(ctx)
        except AwsError as error:
            if error.code in self.not_found:
                return None
            raise
        return item

    def name_in_spec(self, ctx: Context) -> str:
        """The external name of a kind whose identity is in its spec."""
        return self.naming.name(ctx) if isinstance(self.naming, InSpec) and self.naming.name else ctx.name

    def _name_rules(self) -> NameRules:
        naming = self.naming
        if isinstance(naming, InSpec):
            return NameRules(defaults_to_object_name=naming.name is None, names_the_resource=False)
        if isinstance(naming, Named):
            return NameRules(defaults_to_object_name=True, refuses_namesake=naming.unique)
        if isinstance(naming, Derived):
            return NameRules()
        return NameRules(
            is_known_before_create=False,
            can_search=naming.find is not None,
            adopts=naming.adopt,
            needs_proof=naming.needs_proof,
            uses_nonce_tag=isinstance(naming.find, ByTag),
            can_repeat_create=naming.repeat,
            unique_by=naming.unique_by,
        )
