"""Compares a snapshot with the spec."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from apis.fields import Field
from apis.markers import Exclusive
from apis.meaning import is_key_alias
from provider_aws.aws.drivers.driver import Snapshot
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.schema.compare import is_empty
from provider_aws.aws.schema.differences import IGNORE, ComparedField, find_differences, late_init_paths
from provider_aws.aws.schema.ignoring import ignored_tags, with_aws_values, without_ignored
from provider_aws.aws.schema.key_aliases import LOOKUP, keys_in
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.nonces import NONCE_TAGS
from provider_aws.aws.target.target import Target
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.observation import Difference, Remedy
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json, any_overlap, clone, digest, overlaps, put_at, replaced, value_at

_ALIAS_CACHE_SECONDS = 600


@dataclass(frozen=True)
class Comparison:
    snapshot: Snapshot
    desired: Json = field(default_factory=dict)
    """The spec, with the values that the kind enforces in its place."""
    fields: Sequence[ComparedField] = ()
    """Those that were compared."""
    differences: tuple[Difference, ...] = ()
    declared: Json = field(default_factory=dict)
    """`desired` has AWS's values where the spec is ignored, and this has the spec's own."""
    ours: Json = field(default_factory=dict)
    """The same without the ignored parts."""
    ignored_tags: frozenset[str] = frozenset()


def paths_to_read(handle: Handle) -> set[str]:
    """The spec paths whose state in AWS is needed. Each may cost a call, so the others are not read."""
    schema, record, spec = handle.driver.schema, handle.managed.record, handle.spec
    if handle.managed.deleting:
        return set(schema.before_delete)
    paths = {
        each.path
        for each in schema.compared
        if value_at(spec, each.path) is not None or each.path in record.applied or Exclusive in each.field.flags
    }
    paths.update(schema.always_read)
    if handle.tags or record.tags:
        paths.add(schema.tags_path)
    if handle.policies.late_initialize and not record.filled:
        paths.update(late_init_paths(schema.parameters, spec))
    return paths


async def compare(handle: Handle, target: Target, snapshot: Snapshot) -> Comparison:
    managed, differences = target.managed, list[Difference]()
    found = _enforced(target, snapshot) if snapshot.is_comparable else Comparison(snapshot)
    if snapshot.is_comparable:
        differences = await _differences(target, found, snapshot.state)
    if snapshot.in_force is not None:
        differing = {each.path for each in differences}
        not_yet = (it for it in await _differences(target, found, snapshot.in_force) if it.path not in differing)
        differences += [replace(each, remedy=Remedy.PENDING) for each in not_yet]
    if snapshot.tags is not None:
        found = replace(found, ignored_tags=_ignored_tags(handle))
        wanted = {key: value for key, value in handle.tags.items() if key not in found.ignored_tags}
        keys = {*handle.tags, *managed.record.tags} - found.ignored_tags
        if (ours := {key: value for key, value in snapshot.tags.items() if key in keys}) != wanted:
            differences.insert(0, Difference(target.schema.tags_path, wanted, ours))
    if not target.managed.deleting:
        health = snapshot.health
        if health.phase is not Phase.CREATING and not health.pending_deletion:
            passwords = handle.passwords(target, snapshot)
            differences += await passwords.differences() if passwords else []
        moved = [each for each in handle.location.changes if not managed.ignores(each.path)]
        differences = _with_refusals(target, snapshot, differences + moved)
    marked = (replace(each, secret=True) if _holds_a_secret(target, each) else each for each in differences)
    return replace(found, differences=tuple(marked))


def late_init(handle: Handle, snapshot: Snapshot) -> Json | None:
    """AWS's values for the fields that the spec leaves unset. None unless the resource is available and idle."""
    is_idle = snapshot.is_comparable and snapshot.health.phase is Phase.AVAILABLE and not snapshot.health.busy
    if not (handle.policies.late_initialize and is_idle) or handle.managed.deleting:
        return None
    paths = late_init_paths(handle.driver.schema.parameters, handle.spec)
    values = {path: value_at(snapshot.state, path) for path in paths if _may_be_filled(handle.managed, path)}
    public = {path: value for path, value in values.items() if not handle.managed.secrets.are_in(value)}
    return {path: value for path, value in public.items() if value in (0, False) or not is_empty(value)}


def _may_be_filled(managed: Managed, path: str) -> bool:
    """Not an ignored field, nor one in a structure that only `initProvider` or a reference has."""
    parent = path.rpartition(".")[0]
    return not managed.ignores(path) and (not parent or value_at(managed.stored_spec, parent) is not None)


def contains(document: Any, secret: str) -> bool:
    if isinstance(document, dict | list):
        return any(contains(each, secret) for each in (document.values() if isinstance(document, dict) else document))
    return bool(document == secret or document == secret.encode())


def _holds_a_secret(target: Target, difference: Difference) -> bool:
    managed, values = target.managed, [difference.want, difference.have]
    if any_overlap([difference.path], managed.record.secret_paths) or managed.secrets.are_in(values):
        return True
    return any(contains(values, text) for text in target.session.hidden if text)


def _enforced(target: Target, snapshot: Snapshot) -> Comparison:
    schema, managed, declared = target.schema, target.managed, target.spec
    fields = list(schema.compared)
    if managed.deleting:
        fields = [each for each in fields if any_overlap([each.path], schema.before_delete)]
    elif snapshot.wanted:
        declared = clone(declared)
        for path, value in snapshot.wanted.items():
            put_at(declared, path, None if value is IGNORE else value)
        exempt = [path for path, value in snapshot.wanted.items() if value is IGNORE]
        fields = [each for each in fields if not any_overlap([each.path], exempt)]
    if not (patterns := managed.unenforced):
        return Comparison(snapshot, declared, fields, ours=declared, declared=declared)
    desired = with_aws_values(schema.compared, patterns, declared, snapshot.state)
    fields = [each for each in fields if not managed.ignores(each.path)]
    return Comparison(snapshot, desired, fields, ours=without_ignored(fields, patterns, declared), declared=declared)


def _ignored_tags(handle: Handle) -> frozenset[str]:
    keys = {*handle.tags, *handle.managed.record.tags}.difference(NONCE_TAGS)
    return frozenset(ignored_tags(handle.driver.schema.tags_path, handle.managed.unenforced, handle.spec, keys))


async def _differences(target: Target, comparison: Comparison, state: Json) -> list[Difference]:
    record, masked, found = target.managed.record, target.managed.secrets.masked, []
    is_recorded = target.policies.update and target.session.cluster.options.has_cluster
    differences = partial(find_differences, state=state, record=record, masked=masked, is_recorded=is_recorded)
    for each in differences(comparison.fields, comparison.desired, ours=comparison.ours):
        compared = next(candidate for candidate in comparison.fields if candidate.path == each.path)
        try:
            keys = await _keys_behind_aliases(target, compared.field, each.want, each.have)
        except AwsError as error:
            if not error.rejected:
                raise
            keys, each = {}, replace(each, remedy=Remedy.NONE, why=f"names an alias that cannot be looked up: {error}")
        if keys or comparison.ours is not comparison.declared:
            # The record may still count a part that has only just come to be ignored.
            desired, views = replaced(comparison.desired, keys), (comparison.ours, comparison.declared)
            if not all(differences([compared], desired, ours=view) for view in views):
                continue
        declared = digest(masked(value_at(target.spec, each.path)))
        if compared.create_only and record.created_with.get(each.path) == declared:
            each = replace(each, remedy=Remedy.RESPELLED)
        found.append(each)
    return found


async def _keys_behind_aliases(target: Target, field: Field, want: Any, have: Any) -> dict[str, str]:
    """The key's ARN for each alias in `want` that AWS does not itself report."""
    used, known = set(keys_in(field, have)), target.session.account.key_aliases
    found = {}
    for alias in {key for key in keys_in(field, want) if used and is_key_alias(key)} - used:
        target.session.reads.drop()  # The alias is asked for only now and then, so no poll stands for the next.
        arn, looked_up_at = known.get((target.region, alias), ("", 0))
        # A remembered answer only ever confirms a match. A difference is always asked about anew.
        if arn not in used or time.monotonic() > looked_up_at + _ALIAS_CACHE_SECONDS:
            arn = (await target.call(LOOKUP, KeyId=alias)).get("KeyMetadata", {}).get("Arn", alias)
            known[target.region, alias] = arn, time.monotonic()
        found[alias] = arn
    return found


def _with_refusals(target: Target, snapshot: Snapshot, differences: list[Difference]) -> list[Difference]:
    """A write that AWS would refuse is reported and not sent. A deletion that it would refuse is reported early."""
    for refusal in snapshot.refusals:
        refused = [each for each in differences if overlaps(each.path, refusal.path)]
        if refusal.blocks_delete and target.policies.delete and not refused:
            refused = [Difference(refusal.path, value_at(target.spec, refusal.path), None)]
        differences = [each for each in differences if each not in refused]
        differences += [replace(each, remedy=Remedy.NONE, why=refusal.why) for each in refused]
    return differences
