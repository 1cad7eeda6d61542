"""Which fields differ, given what the record says that we applied before."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from apis.common import SecretReference
from apis.fields import Field
from apis.markers import CreateOnly, Exclusive, Identity, LateInit, Local, Sensitive, Unsupported, WriteOnly
from provider_aws.aws.compare import is_cleared, is_empty, matches
from provider_aws.managed.external import Difference, Remedy
from provider_aws.managed.record import Record
from provider_aws.runtime.documents import Json, digest, value_at

IGNORE: Any = type("Ignore", (), {})()
"""From a kind's `wanted`: the field is not enforced now, even if it is exclusive or was applied before."""

_NOT_SENT = "-"


@dataclass(frozen=True)
class Unit:
    """A field that is compared as a whole: a scalar, a list, a map, or a structure with a rule of its own."""

    path: str
    field: Field
    create_only: bool

    @property
    def is_counted(self) -> bool:
        """Unset members are not enforced, so only a falling count of values shows that one was removed."""
        return not self.create_only and self.field.element.type == "object" and not self.field.matches


def units_of(field: Field, skip: Collection[str], prefix: str = "", create_only: bool = False) -> Iterator[Unit]:
    for child in field.children.values():
        path, fixed = prefix + child.name, create_only or CreateOnly in child.flags
        if path in skip or child.flags & {Local, Identity}:
            continue
        is_whole = child.matches or child.clearable or child.flags & {Exclusive, WriteOnly} or child.mark(Unsupported)
        if child.type == "object" and not is_whole and not issubclass(child.model, SecretReference):
            yield from units_of(child, skip, f"{path}.", fixed)
        else:
            yield Unit(path, child, fixed)


def find_differences(units: Collection[Unit], spec: Json, state: Json, record: Record) -> list[Difference]:
    found = []
    for unit in units:
        field, want, have = unit.field, value_at(spec, unit.path), value_at(state, unit.path)
        remedy, why = Remedy.UPDATE, ""
        if want is None:
            want = field.clearable.to if field.clearable else None
            is_enforced = Exclusive in field.flags or (field.clearable and unit.path in record.applied)
            differs = is_enforced and not _is_met_by_clearing(field, want, have)
        elif unsupported := field.mark(Unsupported):
            differs, remedy, why = not is_empty(want), Remedy.NONE, f"is not supported: {unsupported.reason}"
        else:
            differs = not matches(field, want, have) or _was_edited_unseen(unit, want, record)
        if differs:
            if unit.create_only and not why:
                remedy, why = Remedy.NONE, "cannot be changed once the resource exists, and nothing is ever replaced"
            found.append(Difference(unit.path, want, have, remedy, why, Sensitive in field.flags_within))
    return found


def _is_met_by_clearing(field: Field, cleared: Any, have: Any) -> bool:
    if WriteOnly in field.flags:
        return False
    return is_cleared(field, have) if cleared is None else matches(field, cleared, have)


def _was_edited_unseen(unit: Unit, want: Any, record: Record) -> bool:
    if unit.is_counted and _count(unit.field, want) < record.applied.get(unit.path, 0):
        return True
    if WriteOnly not in unit.field.flags_within or (not record.seen and unit.path not in record.sent):
        return False  # What an adopted resource was given cannot be known.
    return _unread_digest(unit.field, want) != record.sent.get(unit.path)


def note_applied(record: Record, unit: Unit, want: Any) -> None:
    """AWS is as the spec says here."""
    record.applied.pop(unit.path, None)
    record.sent.pop(unit.path, None)
    if want is not None:
        note_intended(record, unit, want)
        if WriteOnly in unit.field.flags_within and (unread := _unread_digest(unit.field, want)):
            record.sent[unit.path] = unread


def note_intended(record: Record, unit: Unit, want: Any) -> None:
    """Stored before the write, so that a crash cannot leave in AWS what we do not know to be ours."""
    if want is not None and (unit.field.clearable or unit.is_counted):
        record.applied[unit.path] = max(record.applied.get(unit.path, 0), _count(unit.field, want))


def note_unsent(record: Record, unit: Unit, want: Any) -> None:
    """The create does not carry it, so an update must."""
    note_intended(record, unit, want)
    if WriteOnly in unit.field.flags_within and _unread_digest(unit.field, want):
        record.sent[unit.path] = _NOT_SENT


def _count(field: Field, value: Any) -> int:
    if field.type == "object":
        children = (child for child in field.children.values() if child.name in value and Local not in child.flags)
        return sum(_count(child, value[child.name]) for child in children)
    if field.type == "map" and field.item and field.element.type == "object":
        return sum(_count(field.item, each) for each in value.values())
    return sum(_count(field.item, each) for each in value) if field.item and field.type == "array" else 1


def _unread_digest(field: Field, value: Any) -> str | None:
    unread = sorted(digest(each) for each in _unread(field, value))
    return digest(unread) if unread else None


def _unread(field: Field, value: Any) -> Iterator[Any]:
    if value is None:
        return
    if WriteOnly in field.flags:
        yield field.name, field.without_refs(value)
    elif field.item:
        for each in value.values() if field.type == "map" else value:
            yield from _unread(field.item, each)
    else:
        for name, child in field.children.items():
            yield from _unread(child, value.get(name))


def late_init_paths(field: Field, spec: Json, prefix: str = "") -> Iterator[str]:
    """The unset fields that take AWS's value. A structure that the spec lacks is not made for their sake."""
    for name, child in field.children.items():
        if name not in spec:
            if LateInit in child.flags and not (
                child.reference and (child.ref_name in spec or child.selector_name in spec)
            ):
                yield prefix + name
        elif child.type == "object" and LateInit in child.flags_within:
            yield from late_init_paths(child, spec[name], f"{prefix}{name}.")
