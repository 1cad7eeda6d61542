"""What the reconciler asks of a cloud."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from apis.fields import Field
from provider_aws.managed.model.claims import Claim
from provider_aws.managed.model.conditions import Condition
from provider_aws.managed.model.identity import ObjectId
from provider_aws.managed.model.observation import Absent, Observation
from provider_aws.managed.model.policies import Policies
from provider_aws.managed.model.record import Applied, Operation
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json

Checkpoint = Callable[[], Awaitable[None]]
"""Stores the record now, and raises if the object has changed meanwhile."""

Request = frozenset[str]
"""A digest of each member of one request, by which a repeat of it is recognised."""


@dataclass(frozen=True)
class Done:
    name: str = ""
    """After a create, the external name."""


@dataclass(frozen=True)
class InProgress:
    """The cloud has accepted a write and ends it later. The record keeps the id until a poll gives the outcome."""

    id: str = ""
    retry_after: float | None = None


Outcome = Done | InProgress


@dataclass(frozen=True)
class Written:
    """What one step of an update did."""

    paths: Collection[str]
    """The paths that no later step has to write."""
    outcome: Outcome | None = Done()
    """None if the step would only have repeated its last request, so that nothing was sent."""
    request: Request = frozenset()
    """Its request, if it made just one."""
    begun: Collection[str] = ()
    """The paths that a later step goes on with, once this one's operation has ended."""


class NotFound(Enum):
    """Why the search for what an interrupted create made has no result."""

    NOT_YET = auto()
    CANNOT_SEARCH = auto()


@dataclass(frozen=True)
class Report:
    status: Json
    connection: Mapping[str, bytes]
    conditions: Mapping[str, Condition | None]
    due_in: float | None = None
    """Seconds until something in it expires."""
    made_extra_reads: bool = False
    """It depends on more than the observation's fingerprint covers, such as on other objects."""


class External(Protocol):
    """One object's external resource, for one reconcile.

    It keeps nothing between calls. It reads the object and its record, and leaves changing them to the reconciler.
    """

    @property
    def location(self) -> Json:
        """Where the resource lives, as the record stores it."""

    @property
    def can_repeat_create(self) -> bool:
        """Does the cloud answer a repeat of the open create with the first result?"""

    def claim(self) -> Claim:
        """Names the resource among all that any kind manages. Its text is empty until the resource has a name."""

    async def carry_secrets(self, earlier: Claim) -> None:
        """Moves the stored passwords, if the tenant knew the same resource by another claim before."""

    async def identify(self) -> str:
        """The external name, which for some kinds follows from the spec. Raises if the spec is invalid."""

    async def observe(self, allow_batch: bool) -> Observation | Absent:
        """An error is raised, and never taken for absence."""

    def applied(self, seen: Observation, writing: Collection[str] = ()) -> Applied:
        """What is ours now: what matches the spec, and the paths that are about to be written."""

    def applied_after(self, seen: Observation, written: Collection[str]) -> Applied:
        """What is ours once these paths have been written."""

    async def report(self, seen: Observation, published: Mapping[str, bytes] | None, refresh: bool) -> Report:
        """Connection details come only with what is `published` now. `refresh` asks for volatile status too."""

    async def prepare_create(self, seen: Absent) -> Applied:
        """Raises if no create may begin. Returns what the create will apply."""

    async def create(self, seen: Absent) -> Outcome:
        """Uses the record's nonce. Raises OutcomeUnknown unless a failure certainly made nothing."""

    async def after_create(self) -> None:
        """Runs once the external name is stored."""

    async def find_created(self) -> Done | NotFound:
        """Looks for what an interrupted create made."""

    async def would_refuse_twin(self) -> bool:
        """If the open create has made a resource, would the cloud refuse a repeat of it?"""

    def update(
        self, seen: Observation, paths: Collection[str], just_sent: Mapping[str, Request]
    ) -> AsyncIterator[Written]:
        """Yields each step as it is done, and skips one that would repeat what was `just_sent` for its paths.

        It may stop early, to be observed again.
        """

    async def move(self, seen: Observation) -> bool:
        """Moves a binding to where the spec says in one step. Returns False if the cloud cannot."""

    async def poll(self, operation: Operation, seen: Observation | None) -> Outcome | None:
        """Raises OperationFailed if it has failed. None means that its outcome cannot be learnt."""

    async def back_up_secrets(self, seen: Observation) -> None:
        """Makes a durable copy of the passwords that have none, under the resource's new name if it has one."""

    async def delete(self, seen: Observation) -> Outcome: ...

    async def after_delete(self) -> None:
        """Runs once the resource has gone."""


class Connector(Protocol):
    """One kind."""

    @property
    def parameters(self) -> Field: ...

    @property
    def lag(self) -> float:
        """For how many seconds reads may miss a write."""

    @property
    def polls_in_batches(self) -> bool: ...

    @property
    def needs_name(self) -> bool:
        """Does only the external name say which resource is meant?"""

    def default_name(self, managed: Managed) -> str | None: ...

    async def is_unchanged(self, object_id: ObjectId, fingerprint: object) -> bool:
        """Does the cloud still show what an earlier observation saw?"""

    async def connect(self, managed: Managed, policies: Policies, checkpoint: Checkpoint | None) -> External:
        """With no `checkpoint`, the External refuses every write."""
