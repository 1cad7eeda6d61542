"""The status and the connection details of a resource that has been read."""

from collections.abc import Mapping
from typing import Any

from apis.fields import Field
from apis.markers import Volatile
from provider_aws.aws.drivers.driver import Published, Snapshot
from provider_aws.aws.engine.handle import Handle
from provider_aws.managed.model.conditions import Condition
from provider_aws.managed.model.external import Report
from provider_aws.managed.model.health import Phase
from provider_aws.runtime.documents import put_at, value_at

PASSWORD_KNOWN = "PasswordKnown"


async def report(
    handle: Handle, snapshot: Snapshot, from_batch: bool, secret: Mapping[str, bytes] | None, refresh: bool
) -> Report:
    schema, target, before = handle.driver.schema, handle.target(), handle.managed.at_provider
    known: dict[str, str] = {}
    conditions: dict[str, Condition | None] = {}
    if secret is not None and (passwords := handle.passwords(target, snapshot)):
        known, conditions[PASSWORD_KNOWN] = await passwords.to_publish()
    texts = {name: value.decode(errors="replace") for name, value in (secret or {}).items()}
    direct = not from_batch and snapshot.health.phase not in (Phase.CREATING, Phase.DELETING)
    found = await handle.driver.reader.describe(
        target, snapshot, direct, None if secret is None else Published(texts, known)
    )
    status = found.status
    for path in (*found.unread, *((schema.batch_omits or ()) if from_batch else ())):
        put_at(status, path, value_at(before, path))
    if secret_paths := handle.managed.record.secret_paths:
        status = handle.managed.secrets.left_out_of(status)
        for path in (each for each in secret_paths if value_at(status, each) is not None):
            put_at(status, path, None)  # AWS may still show the value that the Secret had before.
    if not refresh and _without_volatile(schema.observation, status) == _without_volatile(schema.observation, before):
        status = before
    details = {name: value for name, value in (known | dict(found.connection)).items() if value not in (None, "", b"")}
    connection = {name: value if isinstance(value, bytes) else str(value).encode() for name, value in details.items()}
    return Report(status, connection, conditions, target.trace.due_in, not handle.session.reads.is_kept)


def _without_volatile(field: Field, value: Any) -> Any:
    """The status without the fields that change by themselves, which alone are not worth a write."""
    if Volatile not in field.flags_within or value is None:
        return value
    if field.type == "array" and field.item:
        return [_without_volatile(field.element, each) for each in value]
    kept = {name: child for name, child in field.children.items() if Volatile not in child.flags and name in value}
    return {
        name: inner
        for name, child in kept.items()
        if (inner := _without_volatile(child, value[name])) not in (None, {})
    }
