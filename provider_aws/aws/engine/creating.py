"""Sends a create with its tags and passwords, and finds the result of one that was interrupted."""

import contextlib
from collections.abc import Sequence

from provider_aws.aws.drivers.driver import Busy, Snapshot
from provider_aws.aws.engine.applied import applied_by_create
from provider_aws.aws.engine.comparison import contains
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.engine.password_store import MADE_BY
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.nonces import NONCE_TAGS
from provider_aws.aws.target.target import Target
from provider_aws.managed.model.errors import Failure, OutcomeUnknown, Waiting
from provider_aws.managed.model.external import Done, InProgress, NotFound, Outcome
from provider_aws.managed.model.names import CREATE_PENDING
from provider_aws.managed.model.record import Applied
from provider_aws.runtime.kube import KubeError


async def prepare(handle: Handle, remains: Snapshot | None) -> Applied:
    target = handle.target()
    await target.admit()  # Waiting for the rate limit later would leave the create open for longer.
    carried = await handle.driver.writer.check_create(target, remains)
    return applied_by_create(handle, carried, _tags(handle, target))


async def create(handle: Handle, remains: Snapshot | None) -> Outcome:
    naming, passwords = handle.driver.schema.naming, handle.passwords(handle.writing(), remains)
    chosen = await passwords.choose_for_create() if passwords else {}
    try:  # Where AWS picks the name, the vault has none yet.
        before = await passwords.note_pending(chosen) if passwords and naming.is_known_before_create else {}
    except KubeError as error:
        raise Failure(f"cannot store the password: {error}") from None
    target = handle.writing(tags=_tags(handle, handle.target()), passwords=chosen)
    try:
        outcome = await handle.driver.writer.create(target, remains)
    except (Failure, Waiting) as failure:
        if target.trace.writes or (isinstance(failure, AwsError) and not failure.refused):
            raise OutcomeUnknown(str(failure)) from None
        if passwords:
            await passwords.note_refused(before)
        raise
    if isinstance(outcome, InProgress):
        name = target.name if naming.is_known_before_create else _provisional_name(handle)
    elif outcome.name or naming.is_known_before_create:
        name = outcome.name if outcome.name and naming.names_the_resource else target.name
    else:
        raise OutcomeUnknown("AWS's reply names no resource")
    if passwords := handle.passwords(target.but(name=name), remains):
        # A restore takes no password, so that one stays pending until an update sets it.
        requests = [params for _, params in target.trace.writes]
        sent = {path: value for path, value in chosen.items() if contains(requests, value)}
        await passwords.note_kept(target.trace.kept, made_by=target.token)
        await passwords.note_pending({path: value for path, value in chosen.items() if path not in sent})
        await passwords.note_applied(sent)
    return outcome if isinstance(outcome, InProgress) else Done(name)


async def end_operation(handle: Handle, name: str | None) -> None:
    """Gives the secrets of a create that ended later to the resource that it made. None means that it failed."""
    if handle.driver.schema.has_secrets and not handle.driver.schema.naming.is_known_before_create:
        provisional = handle.vault(handle.target(_provisional_name(handle)), may_write=True)
        await (provisional.move_to(handle.vault(handle.target(name), may_write=True)) if name else provisional.delete())


def _provisional_name(handle: Handle) -> str:
    """Names the vault until AWS has said what the resource's id is."""
    return f"create-{handle.managed.record.nonce}"


async def remove_nonce_tag(handle: Handle) -> None:
    if handle.access and (keys := [key for key in NONCE_TAGS if key in handle.managed.record.tags]):
        with contextlib.suppress(AwsError, Busy):  # The record knows the tag as ours, so an update will remove it.
            await handle.driver.writer.tag(handle.writing(), None, {}, keys)


async def find_created(handle: Handle) -> Done | NotFound:
    naming, target = handle.driver.schema.naming, handle.target()
    if naming.is_known_before_create:
        return Done(target.name) if await handle.driver.reader.exists(target) else NotFound.NOT_YET
    # A create that the Go provider began has no nonce to search for.
    if not ((target.token or naming.adopts) and handle.driver.reader.can_find(target)):
        return NotFound.CANNOT_SEARCH
    return Done(name) if (name := await find(handle)) else NotFound.NOT_YET


async def would_refuse_twin(handle: Handle) -> bool:
    schema, record = handle.driver.schema, handle.managed.record
    unique_by = schema.naming.unique_by
    is_unique = schema.naming.refuses_namesake or (unique_by in record.created_with and handle.spec.get(unique_by))
    # The record cannot show that a secret is still the same, or what a create of the Go provider's has sent.
    if not is_unique or schema.has_secrets or record.secret_paths or not record.nonce or handle.location.changes:
        return False
    return await prepare(handle, None) == record.last_applied()  # After an edit, a repeat could make another resource.


async def find(handle: Handle) -> str:
    """The name of the one resource that the search finds, or an empty one."""
    found = await handle.driver.reader.find(handle.target())
    if found and handle.driver.schema.naming.needs_proof:
        return await _proven(handle, found)
    if found[1:]:
        raise Failure(f"{', '.join(found)} could each be this resource; set the external name to the right one")
    return found[0] if found else ""


async def _proven(handle: Handle, candidates: Sequence[str]) -> str:
    """The one whose secrets this create stored. One without them is of no use, and may be somebody else's."""
    for name in candidates:
        if (await handle.vault(handle.target(name)).read()).get(MADE_BY) == handle.managed.record.nonce:
            return name
    raise Failure(
        f"an interrupted create may have made {' or '.join(candidates)}, whose secret was never received; delete it"
        f" in AWS, or remove the {CREATE_PENDING} annotation if it is somebody else's"
    )


def _tags(handle: Handle, target: Target) -> dict[str, str]:
    return handle.tags | ({target.nonce_tag: target.token} if target.schema.naming.uses_nonce_tag else {})
