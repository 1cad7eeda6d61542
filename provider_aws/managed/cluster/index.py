"""What is known across objects, from their records: who claims what, who refers to whom, who is polled together."""

import asyncio
import contextlib
import sys
from collections.abc import Collection, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from provider_aws.managed.cluster.seals import Proof, Seals
from provider_aws.managed.cluster.waits import Waits
from provider_aws.managed.model import names
from provider_aws.managed.model.claims import Claim
from provider_aws.managed.model.conditions import READY, holds, is_finished
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import ConfigId, ObjectId, config_id
from provider_aws.managed.model.record import Record, record_of
from provider_aws.runtime.documents import Json, digest, merged, seconds_of

Topic = TypeVar("Topic", bound=Hashable)

_RESERVED_SECONDS = 600


class PollGroup(NamedTuple):
    """The objects that one call can read together."""

    type: str
    config: ConfigId
    region: str


class Summary(NamedTuple):
    poll_group: PollGroup
    name: str
    at: Json
    realm: str
    claim: Claim | None
    proof: Proof  # Of the realm, the claim and the time at which that was granted.
    since: float
    granted: float
    wants: str
    successor: str
    asked_names: tuple[str, ...]  # What it may stand for, until a reconcile has worked out which resource that is.
    replaces: tuple[str, ...]
    created: float
    targets: dict[ObjectId, bool]  # The objects that it refers to, each with its Reference.waits_with.
    has_finalizer: bool
    deleting: bool
    labels: Json | None
    resolvable: str  # A digest of all that a reference to it may resolve to or wait for.


class Groups(Generic[Topic]):
    """Sets of objects, each under a key."""

    def __init__(self) -> None:
        self._members: dict[Topic, set[ObjectId]] = {}

    def __getitem__(self, topic: Topic) -> Collection[ObjectId]:
        return self._members.get(topic, ())

    def items(self) -> Iterable[tuple[Topic, set[ObjectId]]]:
        return self._members.items()

    def move(self, member: ObjectId, before: Iterable[Topic], after: Iterable[Topic]) -> None:
        for topic in before:
            self._members[topic].discard(member)
            if not self._members[topic]:
                del self._members[topic]
        for topic in after:
            self._members.setdefault(topic, set()).add(member)


class Index:
    def __init__(self, waits: Waits, seals: Seals, allow_cross_namespace: bool) -> None:
        self.summaries: dict[ObjectId, Summary] = {}
        self.claimants: Groups[str] = Groups()  # By Claim.resource.
        self.rivals: Groups[str] = Groups()  # The same, for the live objects that lost the claim.
        self.unplaced: Groups[tuple[str, str]] = Groups()  # By namespace and each of Summary.asked_names.
        self.replacers: Groups[ObjectId] = Groups()  # By kind, namespace and the id of a resource that they replaced.
        self.referrers: Groups[ObjectId] = Groups()
        self.poll_groups: Groups[PollGroup] = Groups()
        self.reserved: dict[str, ObjectId] = {}
        """By resource, an owner that has gone and whose tenant is expected to take the resource again."""
        self._waits, self._seals, self._allow_cross_namespace = waits, seals, allow_cross_namespace

    def update(self, object_id: ObjectId, obj: Json | None) -> None:
        old, new = self.summaries.pop(object_id, None), self._summarise(object_id, obj) if obj else None
        if new:
            self.summaries[object_id] = new
        if old == new:
            return
        both = old, new
        claims = [[each.claim.resource] if each and each.claim else [] for each in both]
        wants = [[each.wants] if each and each.wants and not each.deleting else [] for each in both]
        asked = [[(object_id.namespace, name) for name in each.asked_names] if each else [] for each in both]
        replaced = [{object_id._replace(name=name) for name in each.replaces} if each else () for each in both]
        self.claimants.move(object_id, *claims)
        self.rivals.move(object_id, *wants)
        self.unplaced.move(object_id, *asked)
        self.replacers.move(object_id, *replaced)
        self.referrers.move(object_id, *(each.targets if each else () for each in both))
        self.poll_groups.move(object_id, *([each.poll_group] if each else () for each in both))
        if old and old.claim and old.proof and not new:
            self._reserve_if_expected_back(object_id, old.claim.resource, old.deleting)
        elif new and new.claim and new.proof:
            self.reserved.pop(new.claim.resource, None)
        successors = {each and each.successor for each in both}
        if claims[0] != claims[1] or wants[0] != wants[1] or len(successors) > 1:
            for resource in {resource for each in (*claims, *wants) for resource in each}:
                self._waits.wake(resource, but=object_id)
        if not (old and new) or _awaited(old) != _awaited(new):
            self._waits.wake(object_id)
            self._waits.wake(object_id.type)

    def depends_on_others(self, object_id: ObjectId) -> bool:
        """Does another object claim its resource, or has one that it refers to been made again under a new id?"""
        summary = self.summaries.get(object_id)
        if summary is None or (summary.claim and len(self.claimants[summary.claim.resource]) > 1):
            return True
        return any(target.replaces for target in map(self.summaries.get, summary.targets) if target)

    def users_of(self, config: ConfigId) -> list[ObjectId]:
        poll_groups = (members for poll_group, members in self.poll_groups.items() if poll_group.config == config)
        return [member for members in poll_groups for member in members if self.summaries[member].has_finalizer]

    def _reserve_if_expected_back(self, owner: ObjectId, resource: str, was_released: bool) -> None:
        """An owner that was removed by force may be about to be restored. One that orphans may have an heir."""
        if self.rivals[resource] and (
            not was_released or any(each.namespace == owner.namespace for each in self.rivals[resource])
        ):
            self.reserved[resource] = owner
            asyncio.get_running_loop().call_later(_RESERVED_SECONDS, self.reserved.pop, resource, None)

    def _summarise(self, object_id: ObjectId, obj: Json) -> Summary:
        metadata, spec = obj["metadata"], obj.get("spec") or {}
        record, for_provider = _readable_record(obj), spec.get("forProvider") or {}
        config = config_id(spec.get("providerConfigRef"), object_id.namespace)
        at_provider, deleting = (obj.get("status") or {}).get("atProvider") or {}, "deletionTimestamp" in metadata
        return Summary(
            poll_group=PollGroup(object_id.type, config, str(record.at.get("region", for_provider.get("region", "")))),
            name=record.name,
            at=record.at,
            realm=sys.intern(record.realm),
            claim=Claim(record.claim, sys.intern(record.realm)) if record.claim else None,
            proof=self._seals.proof(object_id, obj, record),
            since=record.since,
            granted=record.granted,
            wants=record.wants,
            successor=record.successor if deleting else "",
            asked_names=() if deleting else _asked_names(obj, record),
            replaces=tuple(record.replaces),
            created=seconds_of(metadata.get("creationTimestamp")),
            targets=self._targets(object_id, record),
            has_finalizer=names.FINALIZER in metadata.get("finalizers", ()),
            deleting=deleting,
            labels=metadata.get("labels"),
            resolvable=digest([record.name, at_provider, holds(obj, READY), is_finished(obj), for_provider]),
        )

    def _targets(self, object_id: ObjectId, record: Record) -> dict[ObjectId, bool]:
        """A tenant can write any target into its record, so those in other namespaces do not count."""
        targets = {}
        for resolution in record.refs:
            for target in () if resolution.last else resolution.targets:
                namespace, _, name = target.rpartition("/")
                if namespace in ("", object_id.namespace) or self._allow_cross_namespace:
                    targets[ObjectId(resolution.to, namespace or object_id.namespace, name)] = resolution.waits
        return targets


def bare_name(name: str) -> str:
    """The last part of a name or an ARN, in lower case."""
    return name.rpartition("/")[2].rpartition(":")[2].lower()


def _asked_names(obj: Json, record: Record) -> tuple[str, ...]:
    """Empty once a read has shown which resource it stands for, or if it may not write to that."""
    metadata, spec = obj["metadata"], obj.get("spec") or {}
    has_created = names.CREATE_PENDING in (metadata.get("annotations") or {}) and not record.renamed
    only_observes = set(spec.get("managementPolicies") or ["*"]) <= {"Observe", "LateInitialize"}
    if only_observes or record.wants or (record.claim and record.seen) or (has_created and not record.seen):
        return ()
    # With no external name yet, some kinds take it from a field.
    fields = [value for value in (spec.get("forProvider") or {}).values() if isinstance(value, str)]
    return tuple(sorted({bare_name(each) for each in ([record.name] if record.name else [metadata["name"], *fields])}))


def _awaited(summary: Summary) -> tuple[object, ...]:
    """All that another object may be waiting for."""
    return summary.resolvable, summary.labels, summary.has_finalizer, summary.deleting, summary.asked_names


def _readable_record(obj: Json) -> Record:
    """The object's own reconcile reports a damaged annotation. Meanwhile the copy in its status keeps its claim."""
    with contextlib.suppress(Failure):
        return record_of(obj)
    with contextlib.suppress(Failure):
        return record_of(merged(obj, {"metadata": {"annotations": {names.RECORD: None}}}))
    return Record(v=0, of="")
