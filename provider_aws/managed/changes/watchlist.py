"""The objects that a feed watches over. A change only ever wakes one, and nothing else in it is believed."""

import asyncio
import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from provider_aws.managed.changes.terms import normal, terms_of
from provider_aws.managed.cluster.index import Groups
from provider_aws.managed.model.identity import ConfigId, ObjectId
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json

# A term that more objects share, such as a zone's id, has them polled soon, since that reads them together.
_MOST_WOKEN_BY_A_TERM = 16
_OWN = "own "  # Before the key of an object's external name, so that a parent is told apart from its many children.


class Change(NamedTuple):
    account: str
    terms: Collection[str]
    author: str  # What was done and by whom, for a person to read. Empty if it is not known.


@dataclass
class Subscription:
    """One configuration's use of a feed. An edit of the configuration makes a new one."""

    feed: str
    alive_until: dict[str, float] = field(default_factory=dict)
    """By each region that has objects, for how long the feed is trusted there."""
    echo_due: dict[tuple[str, str], float] = field(default_factory=dict)
    """By region and kind, when a write of ours should have come back."""
    admits: Callable[[str], bool] = lambda _: True
    """May objects of this namespace use the configuration?"""


class _Watched(NamedTuple):
    subscription: Subscription
    region: str
    keys: frozenset[str]  # Each is the feed, the account and a term.


def _is_a_place(at: Json) -> bool:
    """Whoever may edit an object can write anything into its record."""
    account, region, identity = at.get("account"), at.get("region", ""), at.get("spec", {})
    return isinstance(account, str) and isinstance(region, str) and isinstance(identity, dict)


class Watchlist:
    def __init__(self, patience: float, is_reported: Callable[[str], bool] = lambda _: True) -> None:
        """`patience` is how long a write may take to come back. `is_reported` is false for a kind whose changes
        appear in another region than its objects name."""
        self.subscriptions: dict[ConfigId, Subscription] = {}
        self.wakers: dict[tuple[str, bool], Callable[[ObjectId, str], None]] = {}  # By kind, and if it is namespaced.
        self.on_new_place: Callable[[], None] = lambda: None
        self.on_new_subscriptions: list[Callable[[], None]] = []
        self._patience, self._is_reported, self._now = patience, is_reported, asyncio.get_running_loop().time
        self._watched: dict[ObjectId, _Watched] = {}
        self._holders: Groups[str] = Groups()
        self._mentioned_at: dict[str, float] = {}  # For the terms that many objects share.

    def lacks(self, object_id: ObjectId, config: ConfigId) -> bool:
        """Has its configuration a feed that does not know of it yet?"""
        return config in self.subscriptions and object_id not in self._watched

    def watch(self, managed: Managed, has_updated: bool) -> None:
        """`has_updated` is for a write that has yet to come back."""
        subscription = self.subscriptions.get(managed.config) if self.subscriptions else None
        if subscription is None or not subscription.admits(managed.id.namespace):
            return self.forget(managed.id)
        if not managed.stored_record or managed.deleting or not _is_a_place(managed.record.at):
            return self.forget(managed.id)
        at, before = managed.record.at, self._watched.get(managed.id)
        keys = frozenset(f"{subscription.feed} {at['account']} {term}" for term in terms_of(managed))
        keys |= {f"{_OWN}{subscription.feed} {at['account']} {normal(managed.name)}"}
        watched = self._watched[managed.id] = _Watched(subscription, at.get("region", ""), keys)
        if before is None or before.keys != keys:
            self._move(managed.id, before.keys if before else (), keys)
        elif has_updated:
            subscription.echo_due.setdefault((watched.region, managed.id.type), self._now() + self._patience)
        if watched.region not in subscription.alive_until:
            subscription.alive_until[watched.region] = 0
            self.on_new_place()
        return None

    def forget(self, object_id: ObjectId) -> None:
        if watched := self._watched.pop(object_id, None):
            self._move(object_id, watched.keys, ())

    def covers(self, object_id: ObjectId) -> bool:
        """Would a change to its resource be heard of?"""
        watched, now = self._watched.get(object_id), self._now()
        if watched is None or now >= watched.subscription.alive_until.get(watched.region, 0):
            return False
        is_echoed = now < watched.subscription.echo_due.get((watched.region, object_id.type), math.inf)
        return is_echoed and self._is_reported(object_id.type)

    def was_mentioned(self, object_id: ObjectId, since: float) -> bool:
        """By a change that did not wake it, since it concerned too many."""
        watched = self._watched.get(object_id)
        return watched is not None and any(self._mentioned_at.get(key, -math.inf) >= since for key in watched.keys)

    def hear(self, feed: str, change: Change) -> int:
        """Returns how many objects it has woken."""
        woken: set[ObjectId] = set()
        for key in (f"{feed} {change.account} {term}" for term in change.terms):
            if len(holders := self._holders[key]) > _MOST_WOKEN_BY_A_TERM:
                self._mentioned_at[key], holders = self._now(), self._holders[_OWN + key]
            if len(holders) <= _MOST_WOKEN_BY_A_TERM:
                woken.update(holders)
        for each in woken:
            watched = self._watched[each]
            watched.subscription.echo_due.pop((watched.region, each.type), None)
            self.wakers[each.type, bool(each.namespace)](each, change.author)
        return len(woken)

    def drop_unused(self) -> None:
        """Forgets the regions and kinds that have no objects any more."""
        kinds = {(id(each.subscription), each.region, key.type) for key, each in self._watched.items()}
        regions = {each[:2] for each in kinds}
        for each in self.subscriptions.values():
            each.alive_until = {region: at for region, at in each.alive_until.items() if (id(each), region) in regions}
            each.echo_due = {place: at for place, at in each.echo_due.items() if (id(each), *place) in kinds}

    def _move(self, object_id: ObjectId, before: Collection[str], after: Collection[str]) -> None:
        self._holders.move(object_id, before, after)
        for key in (key for key in before if not self._holders[key]):
            self._mentioned_at.pop(key, None)
