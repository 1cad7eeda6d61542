"""How a reconcile ended, which tells the controller when to run the next."""

from dataclasses import dataclass
from enum import Enum, auto


class Next(Enum):
    POLL = auto()  # The object has settled.
    NOW = auto()
    WAIT = auto()  # Something is under way, so look again soon.
    RETRY = auto()  # Something failed.
    RETRY_SLOWLY = auto()  # AWS rejected a create, and each attempt costs calls and writes.
    AFTER_CONFLICT = auto()  # The object changed while it was being reconciled.
    ON_EDIT = auto()  # Only a change to the object can help.


@dataclass(frozen=True)
class Result:
    next: Next
    due_in: float | None = None
    """Seconds after which to run, in place of the back-off or of a later poll."""
    fingerprint: object = None
    """While the cloud shows this fingerprint and the object stays the same, a poll would change nothing."""
