"""Works out which values and tags of a resource are ours, for the record to keep."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from apis.markers import Sensitive, Unsupported, WriteOnly
from apis.meaning import is_key_alias
from provider_aws.aws.engine.comparison import Comparison
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.schema.differences import note_applied, note_intended, note_unsent
from provider_aws.aws.schema.key_aliases import keys_in
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.ignored import dotted
from provider_aws.managed.model.observation import Remedy
from provider_aws.managed.model.record import Applied
from provider_aws.runtime.documents import Json, any_overlap, digest, value_at


def applied_by_create(handle: Handle, carried: Collection[str], tag_keys: Collection[str]) -> Applied:
    """`carried` are the paths that the create sends."""
    applied = Applied(tags=tuple(sorted(tag_keys)), owed=_owed_after_create(handle, carried))
    for compared in handle.driver.schema.compared:
        want, note = (
            _masked(handle, handle.spec, compared.path),
            note_applied if any_overlap([compared.path], carried) else note_unsent,
        )
        note(applied, compared, want)
        is_sent = want is not None and not compared.field.mark(Unsupported)
        if compared.create_only and is_sent and Sensitive not in compared.field.flags_within:
            applied.created_with[compared.path] = digest(want)
    return applied


def _owed_after_create(handle: Handle, carried: Collection[str]) -> tuple[str, ...]:
    """An ignored field that the create does not set is enforced until it has been set once."""
    schema, ignored = handle.driver.schema, [dotted(each) for each in handle.managed.ignored]
    certain = carried if schema.has_one_create_call else ()
    paths = [each.path for each in schema.compared if not (each.create_only or any_overlap([each.path], certain))]
    return tuple(sorted(path for path in (*paths, schema.tags_path) if any_overlap([path], ignored)))


def applied_as_seen(handle: Handle, found: Comparison, writing: Collection[str]) -> Applied:
    """What matches the spec is ours, and so is what we are about to write."""
    applied, tags = handle.managed.record.last_applied(), found.snapshot.tags
    differing = {each.path for each in found.differences if each.remedy is not Remedy.PENDING}
    if found.snapshot.health.phase is Phase.AVAILABLE and found.fields and not handle.managed.deleting:
        applied = replace(applied, created_with=_still_as_created(handle, found, differing))
    if found.snapshot.health.phase is Phase.AVAILABLE and found.snapshot.is_comparable:
        applied = replace(applied, owed=tuple(path for path in applied.owed if path in differing))
    if not handle.policies.update:
        return applied
    # What is ignored is no longer ours, so removing it from the spec later clears nothing.
    for by_path in (applied.counts, applied.outlines):
        for path in list(filter(handle.managed.ignores, by_path)):
            del by_path[path]
    for compared in found.fields:
        if compared.path not in differing:
            note_applied(applied, compared, _masked(handle, found.ours, compared.path))
        elif compared.path in writing:
            note_intended(applied, compared, _masked(handle, found.ours, compared.path))
    if tags is None:
        return applied
    is_writing = handle.driver.schema.tags_path in writing
    ours = {key for key, value in handle.tags.items() if is_writing or tags.get(key) == value}
    return replace(applied, tags=tuple((ours | (tags.keys() & applied.tags)) - found.ignored_tags))


def applied_by_update(handle: Handle, found: Comparison, written: Collection[str]) -> Applied:
    applied = handle.managed.record.last_applied()
    for compared in (each for each in found.fields if each.path in written):
        want = _masked(handle, found.ours, compared.path)
        # A removed field stays ours until a read shows it cleared, since AWS may clear it later or fail to.
        # Of an outlined one, AWS may show a default from then on.
        if want is not None or WriteOnly in compared.field.flags or compared.is_outlined:
            note_applied(applied, compared, want)
    return replace(applied, owed=tuple(path for path in applied.owed if path not in written))


def _masked(handle: Handle, spec: Json, path: str) -> Any:
    """The record is public, so its digests are not made of what came from a Secret."""
    return handle.managed.secrets.masked(value_at(spec, path))


def _still_as_created(handle: Handle, found: Comparison, differing: Collection[str]) -> dict[str, str]:
    """Keeps the create-only values that AWS has respelled, and the aliases, which may later point to another key."""
    kept = {path: sent for path, sent in handle.managed.record.created_with.items() if path in differing}
    for compared in (each for each in found.fields if each.create_only and each.path not in differing):
        want = _masked(handle, handle.spec, compared.path)
        if any(map(is_key_alias, keys_in(compared.field, want))):
            kept[compared.path] = digest(want)
    return kept
