"""What the AWS calls of one reconcile have in common, and what one read or write notes while it runs."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from provider_aws.aws.sdk.account import Account
from provider_aws.aws.target.batch_replies import BatchReplies
from provider_aws.aws.target.reads import ReadLog
from provider_aws.aws.target.siblings import Siblings
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.model.external import Checkpoint, Request
from provider_aws.runtime.documents import Json, digest
from provider_aws.runtime.secrets import Secrets


class Admission:
    """A reconcile takes one token from the shared rate limit, before its first call."""

    def __init__(self, take_token: Callable[[], Awaitable[None]]) -> None:
        self._take_token, self._has_token = take_token, False

    async def wait(self) -> None:
        if not self._has_token:
            self._has_token = True
            await self._take_token()

    def anew(self) -> "Admission":
        return Admission(self._take_token)


@dataclass(frozen=True)
class Session:
    cluster: Cluster
    account: Account
    realm: str
    siblings: Siblings
    admission: Admission
    hidden: set[str] = field(default_factory=set)
    """The secret values that were read, which are taken out of every message."""
    reads: ReadLog = field(default_factory=ReadLog)
    batch_replies: BatchReplies | None = None


@dataclass(frozen=True)
class WriteAccess:
    """The means to write. A dry run, a plan and an object that only observes have none."""

    secrets: Secrets
    checkpoint: Checkpoint


@dataclass
class Trace:
    """What one read or write has done so far. Each starts with a new one, which the engine reads when it ends."""

    writes: list[tuple[str, Json]] = field(default_factory=list)
    """The call and the parameters of each write that succeeded."""
    kept: dict[str, str] = field(default_factory=dict)
    due_in: float | None = None
    replies: dict[str, Json] | None = None
    """Where it is set, equal reads share one reply."""


@dataclass(frozen=True)
class Write:
    """What a create, an update step, a move or a delete is to do. Without one, every write is refused."""

    access: WriteAccess
    changed: frozenset[str] = frozenset()
    """The paths that the update step owns and that differ."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """The tags that a create is to give, or an update step that writes tags too."""
    retagged: Mapping[str, str] | None = None
    """All of the resource's tags, if we have just written some. A read may still show the old ones."""
    passwords: Mapping[str, str] = field(default_factory=dict)
    """The passwords to send, by field."""
    step: int | None = None
    just_sent: Request = frozenset()
    """The request that this step made a moment ago, which it must not repeat."""


class WouldRepeat(Exception):
    """An update step is about to send again what AWS has just accepted."""


def request_of(call: str, params: Json) -> Request:
    return frozenset(digest([call, name, repr(value)]) for name, value in params.items())
