"""Checks a declaration when it is loaded. Checks against botocore's models, which load slowly, are tests."""

import difflib
from collections.abc import Collection, Iterator
from typing import Any

from apis.fields import Field
from apis.markers import CreateOnly, Identity, Key, LateInit
from provider_aws.aws.declare.batches import ByFilter, ByListing
from provider_aws.aws.declare.naming import ByTag, InListing, Naming
from provider_aws.managed.model.errors import Failure


class DeclarationError(Failure):
    """It stops the objects of this kind, and no others."""


def check_declaration(kind: Any) -> None:
    problems = list(_wrong_types(kind))  # The other checks rely on the types.
    problems = problems or [*_unknown_paths(kind), *_misplaced_marks(kind.parameters), *_missing_parts(kind)]
    if problems:
        raise DeclarationError(f"the declaration of {kind.service} {kind.api.kind} is wrong: {'; '.join(problems)}")


def _wrong_types(kind: Any) -> Iterator[str]:
    if not isinstance(kind.naming, Naming):
        yield "`naming` must be an instance, such as Named()"
    for name in ("not_found", "busy_errors", "before_delete", "details", "update", "passwords", "constraints"):
        if isinstance(value := getattr(kind, name), str) or not isinstance(value, Collection):
            yield f"`{name}` must be a list or a set"
            return
    parts = {"read": [kind.read], "create": [kind.create], "delete": [kind.delete]}
    for name, each in (parts | {"details": kind.details, "update": kind.update}).items():
        for part in each:
            if not hasattr(part, "calls"):
                yield f"`{name}` is a plain function, which needs @uses"
            elif isinstance(part.fields, str):
                yield f"the fields of `{name}` must be a list, and not the text {part.fields!r}"


def _unknown_paths(kind: Any) -> Iterator[str]:
    parts = {"read": [kind.read], "details": kind.details, "create": [kind.create], "update": kind.update}
    in_spec = {name: [path for part in each for path in _paths_of(part)] for name, each in parts.items()}
    in_spec |= {
        "delete": kind.delete.fields,
        "region_field": [kind.region_field] if kind.region_field != "region" else [],
        "naming": [kind.naming.unique_by] if getattr(kind.naming, "unique_by", "") else [],
        "derive": kind.derive,
        "wanted": kind.wanted,
        "before_delete": kind.before_delete,
        "constraints": [each.path for each in kind.constraints],
        "passwords": [each.field for each in kind.passwords],
        "tags": [kind.tags.field] if kind.tags and kind.tags.field else [],
        "listing": [kind.listing.within[1]] if kind.listing and kind.listing.within else [],
    }
    in_status = {"derive_status": kind.derive_status, "details": [at for each in kind.details for at in each.status]}
    in_spec["batch"] = [path for path in (kind.batch.omits if kind.batch else ()) if not _is_in_status(kind, path)]
    for holder, root, named in (
        ("spec.forProvider", kind.parameters, in_spec),
        ("status.atProvider", kind.observation, in_status),
    ):
        for part, paths in named.items():
            for path in (path for path in paths if not _exists(root, path)):
                nearest = difflib.get_close_matches(path, [known for known, _ in root.walk()], 1)
                hint = f" (did you mean {nearest[0]}?)" if nearest else ""
                yield f"`{part}` names {holder}.{path}, which is no field{hint}"


def _paths_of(part: Any) -> list[str]:
    others = (getattr(part, name, ()) for name in ("always", "omit"))
    within = [part.within] if getattr(part, "within", "") else []
    return [*part.fields, *within, *(path for paths in others if not isinstance(paths, bool) for path in paths)]


def _is_in_status(kind: Any, path: str) -> bool:
    return path == "tags" or _exists(kind.observation, path)  # A kind with no field for tags still has default tags.


def _exists(root: Field, path: str) -> bool:
    try:
        root.at(path)
    except KeyError:
        return False
    return True


def _misplaced_marks(parameters: Field) -> Iterator[str]:
    for path, field in parameters.walk():
        if Identity in field.flags and "." in path:
            yield f"{path} is marked Identity, which only a top-level field can be"
        if CreateOnly in field.flags and field.clearable:
            yield f"{path} is marked both CreateOnly and Clearable"
        if field.item and any(LateInit in child.flags_within for child in field.element.children.values()):
            yield f"{path} is a list, and a field inside it is marked LateInit"
        if key := field.mark(Key):
            yield from (
                f"{path} has the Key {name}, which its items lack" for name in key.names if not _exists(field, name)
            )


def _missing_parts(kind: Any) -> Iterator[str]:
    find = getattr(kind.naming, "find", None)
    for user in (find, kind.batch):
        if isinstance(user, ByTag | InListing | ByFilter | ByListing) and not kind.listing:
            yield f"{type(user).__name__} needs a `listing`"
    if isinstance(find, ByTag) and not kind.tags:
        yield "ByTag needs `tags`"
    if getattr(kind.naming, "adopt", False) and not find:
        yield "`adopt` needs `find`"
    if any(getattr(step, "operation", None) for step in kind.update) and not kind.update_has_ended:
        yield "a step with an `operation` needs `update_has_ended`"
