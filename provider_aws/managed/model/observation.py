"""What one read of an external resource found. It never changes afterwards, and each write is handed it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from provider_aws.managed.model.health import Health
from provider_aws.runtime.documents import Json


class Remedy(Enum):
    """What can be done about a difference."""

    UPDATE = auto()
    MOVE = auto()  # It is part of a binding's identity, so the binding moves to where the spec now says.
    PENDING = auto()  # The cloud has the change, and will apply it later.
    RESPELLED = auto()  # It cannot be changed, and it is the cloud's answer to what our own create sent.
    NONE = auto()


@dataclass(frozen=True)
class Difference:
    path: str
    want: Any
    have: Any
    remedy: Remedy = Remedy.UPDATE
    why: str = ""  # Why there is no remedy.
    secret: bool = False  # The values must not be shown.


@dataclass(frozen=True)
class Observation:
    health: Health
    differences: tuple[Difference, ...] = ()
    was_compared: bool = True
    """False while the cloud shows too little of the resource for a comparison."""
    late_init: Json | None = None
    """Values for unset fields, by dotted path. None if the resource is not yet in a state to give them."""
    renamed_to: str | None = None
    """Its new external name, if it was found under one."""
    own_name: str = ""
    """The cloud's own name for it, if the external name is another spelling, such as an ARN or an alias."""
    from_batch: bool = False
    fingerprint: object = None
    """Of all that was read for it. None if a later poll could not make the same reads."""
    due_in: float | None = None
    """Seconds until it should be read again, if that is sooner than a poll."""
    snapshot: Any = None
    """What the External needs for a write. The reconciler never looks inside."""


@dataclass(frozen=True)
class Absent:
    """The resource does not exist, or the read lags behind its create."""

    reason: str | None = None
    """Why it has gone, if the cloud still lists it as deleted or failed."""
    location_changed: bool = False
    """The spec names another region or parent than the one that was read."""
    snapshot: Any = None
