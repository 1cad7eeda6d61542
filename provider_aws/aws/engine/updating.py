"""Writes the tags and runs the update steps, storing each password before AWS sees it."""

from collections.abc import AsyncIterator, Collection, Mapping

from provider_aws.aws.drivers.driver import Busy, UpdateStep
from provider_aws.aws.engine.comparison import Comparison
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.schema.ignoring import with_aws_values
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.session import WouldRepeat, request_of
from provider_aws.managed.model.external import InProgress, Request, Written
from provider_aws.managed.model.observation import Remedy
from provider_aws.runtime.documents import Json, clone, put_at


async def update(
    handle: Handle, found: Comparison, paths: Collection[str], just_sent: Mapping[str, Request]
) -> AsyncIterator[Written]:
    schema, writer, present = handle.driver.schema, handle.driver.writer, found.snapshot.tags
    # Tags that are written now, or were a moment ago, may not show in a read yet. So the steps are told of them.
    retagged, are_tags_changing = None, schema.tags_path in (*paths, *handle.managed.record.unmet)
    if present is not None and are_tags_changing and not schema.tags_go_with_updates:
        put, remove = _tag_changes(handle, found, present)
        retagged = {key: value for key, value in present.items() if key not in remove} | put
        if schema.tags_path in paths:
            await writer.tag(handle.writing(), found.snapshot, put, remove)
            yield Written([schema.tags_path])
    spec = _spec_to_send(found, paths)
    declared = with_aws_values(schema.compared, handle.managed.unenforced, handle.spec, found.snapshot.state)
    async for step in writer.steps(handle.target().but(spec=declared), found.snapshot, paths):
        requests = {just_sent.get(path, frozenset()) for path in step.paths}
        written = await _run(handle, found, step, spec, requests.pop() if len(requests) == 1 else frozenset(), retagged)
        yield written
        if isinstance(written.outcome, InProgress):
            return


async def _run(
    handle: Handle, found: Comparison, step: UpdateStep, spec: Json, just_sent: Request, retagged: Json | None
) -> Written:
    passwords = handle.passwords(handle.writing(), found.snapshot)
    chosen = await passwords.choose_for_update(step.paths) if passwords else {}
    before = await passwords.note_pending(chosen) if passwords else {}
    just_sent = frozenset() if chosen else just_sent
    tags = _tags(handle, found) if handle.driver.schema.tags_go_with_updates else {}
    target = handle.writing(
        changed=frozenset(step.paths),
        tags=tags,
        retagged=retagged,
        passwords=chosen,
        step=step.number,
        just_sent=just_sent,
    )
    try:
        outcome = await step.run(target.but(spec=spec))
    except WouldRepeat:  # So the value that AWS shows now is its own spelling of ours.
        return Written(step.completes, None)
    except (AwsError, Busy) as error:
        if passwords and (isinstance(error, Busy) or error.refused) and not target.trace.writes:
            await passwords.note_refused(before)
        raise
    writes, is_running = target.trace.writes, isinstance(outcome, InProgress)
    if passwords and not is_running:
        await passwords.note_applied(chosen)
    begun = [path for path in step.paths if is_running and path not in step.completes]
    return Written(step.completes, outcome, request_of(*writes[0]) if len(writes) == 1 else frozenset(), begun)


def _tags(handle: Handle, found: Comparison) -> dict[str, str]:
    return {key: value for key, value in handle.tags.items() if key not in found.ignored_tags}


def _tag_changes(handle: Handle, found: Comparison, present: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The tags to put, and the keys to remove. Only a tag that we set is ever removed."""
    put = {key: value for key, value in _tags(handle, found).items() if present.get(key) != value}
    kept = {*handle.tags, *found.ignored_tags}
    return put, [key for key in handle.managed.record.tags if key in present and key not in kept]


def _spec_to_send(found: Comparison, paths: Collection[str]) -> Json:
    """What is not to be written has AWS's value, so that a step which sends more than it owns changes nothing else."""
    spec, compared = clone(found.desired), {each.path for each in found.fields}
    for each in found.differences:
        if each.path in compared and each.remedy is not Remedy.PENDING:
            put_at(spec, each.path, each.want if each.path in paths else each.have)
    return spec
