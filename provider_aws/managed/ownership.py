"""One owner per resource: of the objects that may write to it, the one that held it first."""

import time

from provider_aws.managed.identity import ObjectId
from provider_aws.managed.index import Index
from provider_aws.managed.resource import Managed
from provider_aws.runtime.documents import seconds_of


class Owners:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._unsaved: dict[ObjectId, tuple[str, float, float]] = {}  # The claims of passes that are running.

    def claim(self, managed: Managed, claim: str) -> ObjectId | None:
        """Takes the claim into the record, or returns the object that holds it."""
        record, created = managed.record, seconds_of(managed.obj["metadata"].get("creationTimestamp"))
        since = record.since if record.claim == claim else created if record.inherited else round(time.time(), 3)
        standings = [(self._index.summaries[other], other) for other in self._index.claimants[claim]]
        earlier = [(summary.since, summary.created, other) for summary, other in standings if other != managed.id]
        if record.claim != claim:
            # Whoever is in the middle of claiming was first, whatever the clock says.
            running = self._unsaved.items()
            earlier += [(0, born, other) for other, (held, _, born) in running if held == claim and other != managed.id]
        first = min(earlier, default=None)
        is_newcomer = record.claim != claim and not record.inherited
        if first and (is_newcomer or first < (since, created, managed.id)):
            record.claim, record.since, record.rival = "", 0, True
            return first[2]
        record.claim, record.since, record.rival = claim, since, False
        self._unsaved[managed.id] = claim, since, created
        return None

    def is_held_by_another(self, managed: Managed, claim: str) -> bool:
        return any(other != managed.id for other in self._index.claimants[claim])

    def end_pass(self, object_id: ObjectId) -> None:
        self._unsaved.pop(object_id, None)
