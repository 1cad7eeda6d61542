"""The create protocol: store that a create begins, create, and store the result. A lost result is found again."""

import uuid

from provider_aws.managed.model import names
from provider_aws.managed.model.errors import Failure, OperationFailed, OutcomeUnknown, Retry, Waiting
from provider_aws.managed.model.external import Done, InProgress, NotFound
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.observation import Absent
from provider_aws.managed.model.record import FailedCreates, Operation
from provider_aws.managed.reconcile import operations
from provider_aws.managed.reconcile.decide import PAUSES_AFTER_A_FAILED_CREATE, attempt_digest
from provider_aws.managed.reconcile.reconciliation import Reconciliation
from provider_aws.managed.reconcile.steps import Step, StepFailed, step
from provider_aws.runtime.documents import timestamp
from provider_aws.runtime.limiter import urgently

INCOMPLETE = f"cannot determine creation result - remove the {names.CREATE_PENDING} annotation if it is safe to proceed"
_REQUESTED = "Successfully requested creation of external resource"
_FOUND = "Found what an interrupted create had made"
_UNKNOWN = "the result of the last attempt is unknown; looking for what it made"


async def create(run: Reconciliation, seen: Absent) -> None:
    managed = run.managed
    with step(Step.PUBLISH):  # If the connection Secret cannot be written, it is better to know before the create.
        await run.services.publisher.destinations(managed)
    managed.set_ready(Phase.CREATING)
    with step(Step.CREATE):
        applied = await run.external.prepare_create(seen)
        managed.record.begin_create(run.external.location, applied, uuid.uuid4().hex)
        ended = max(managed.time_of(names.CREATE_SUCCEEDED), managed.time_of(names.CREATE_FAILED))
        # The annotations have whole seconds, and equal times would mean that this create has ended.
        managed.annotations[names.CREATE_PENDING] = timestamp(max(run.now(), ended + 1))
        managed.hold_finalizer()
        run.store.let_finish()
        try:
            await run.checkpoint()
        except StepFailed:
            _stamp(run, names.CREATE_FAILED)  # Nothing was sent to AWS, whether or not the annotations were stored.
            raise
        run.store.begin_write(managed)
        try:
            await _send(run, seen)
        except (Failure, Waiting) as error:
            if not (isinstance(error, OutcomeUnknown) or managed.record.operation):
                managed.record.mark_create_refused()
                await _end(run, names.CREATE_FAILED)
            raise
        await run.external.after_create()


async def recover(run: Reconciliation, may_repeat: bool) -> None:
    """Ends an open create one way or the other, or raises."""
    managed = run.managed
    managed.set_ready(Phase.CREATING)
    managed.hold_finalizer()  # It may have been removed since the create began.
    if (operation := managed.record.operation) and await _follow(run, operation):
        return
    with step(Step.OBSERVE):
        await run.services.cluster.sync_family(managed.type.family)  # What is found is claimed at once.
        found = await run.external.find_created()
    is_recent = managed.is_recent(names.CREATE_PENDING, run.rules.lag, run.now())
    # Where no search can tell what was made, only a repeat can, even if its result is then to be deleted.
    may_repeat = may_repeat or (found is NotFound.CANNOT_SEARCH and run.rules.policies.create)
    with step(Step.CREATE):
        if isinstance(found, Done):
            await _succeed(run, found, _FOUND)
            if managed.record.rival:  # The nonce was copied from the record of the resource's owner.
                return
        elif may_repeat and run.external.can_repeat_create:
            await _repeat(run, may_give_up=found is NotFound.NOT_YET and not is_recent)
        elif found is NotFound.CANNOT_SEARCH:
            raise StepFailed(Step.INITIALIZE, INCOMPLETE, retry=False)
        elif is_recent:
            if not (may_repeat and await run.external.would_refuse_twin()):
                raise Failure(_UNKNOWN)
            await _try_again(run)
        else:
            # The nonce stays, so that AWS can still tell that the next attempt repeats this one.
            managed.record.mark_create_given_up()
            await _end(run, names.CREATE_FAILED)
            return
        await run.external.after_create()


def count_failure(run: Reconciliation, reason: str | None, retry: Retry = Retry.AS_USUAL) -> None:
    """A create that AWS accepted has left no usable resource."""
    record, spec = run.managed.record, attempt_digest(run.managed)
    earlier = record.failed_creates.count if record.failed_creates and record.failed_creates.spec == spec else 0
    reason = reason or "AWS accepted the create, and the resource has gone with no reason given"
    pauses = len(PAUSES_AFTER_A_FAILED_CREATE)  # With a higher count, a person must act.
    count = {Retry.AS_USUAL: earlier + 1, Retry.FOR_EVER: min(earlier + 1, pauses), Retry.WHEN_ASKED: pauses + 1}[retry]
    failures = FailedCreates(spec=spec, count=count, at=round(run.now()), reason=reason[: operations.LONGEST_REASON])
    record.mark_create_failed(failures)


async def _send(run: Reconciliation, seen: Absent) -> None:
    outcome = await run.external.create(seen)
    run.state.retries = 0  # The new resource is looked for soon, however long the create was refused.
    if isinstance(outcome, InProgress):  # The create stays open until its operation ends.
        operations.begin(run, Operation(id=outcome.id, verb="create"), outcome)
        with urgently():
            await run.checkpoint(after_write=True)
        raise Waiting("AWS is creating the resource", retry_after=outcome.retry_after)
    await _succeed(run, outcome, _REQUESTED)


async def _repeat(run: Reconciliation, may_give_up: bool) -> None:
    """A refusal of the repeat says nothing of the first attempt, so by itself it does not end the create."""
    run.store.begin_write(run.managed)
    try:
        await _send(run, Absent())
    except Failure as failure:
        # AWS may reject the repeat for ever, as after an edit. By now, the search would have found a result.
        if failure.rejected and may_give_up:
            run.managed.record.mark_create_given_up()
            await _end(run, names.CREATE_FAILED)
        raise


async def _try_again(run: Reconciliation) -> None:
    """Where AWS refuses a twin, a repeat succeeds only if the last attempt made nothing. So it need not wait."""
    managed, last_attempt = run.managed, run.managed.annotations[names.CREATE_PENDING]
    _stamp(run, names.CREATE_PENDING)  # If this result is lost too, the search gets its whole time again.
    run.store.let_finish()
    await run.checkpoint()
    run.store.begin_write(managed)
    try:
        await _send(run, Absent())
    except (Failure, Waiting) as error:
        if isinstance(error, OutcomeUnknown) or managed.record.operation:
            raise
        managed.annotations[names.CREATE_PENDING] = last_attempt
        raise Failure(f"{_UNKNOWN}; a repeat was refused: {error}") from None


async def _follow(run: Reconciliation, operation: Operation) -> bool:
    """Returns whether the operation has ended the create. If AWS has forgotten it, only a search can."""
    record = run.managed.record
    with step(Step.CREATE):
        try:
            outcome = await operations.poll(run, operation, None)
        except OperationFailed as failure:
            record.end_operation()
            record.mark_create_refused()  # AWS would answer the same nonce with the same failure.
            count_failure(run, str(failure), failure.retry)
            await _end(run, names.CREATE_FAILED)
            return True
        if isinstance(outcome, InProgress):
            raise Waiting("AWS is creating the resource", retry_after=outcome.retry_after)
        record.end_operation()
        if outcome:
            await _succeed(run, outcome, _REQUESTED)
            await run.external.after_create()
    return outcome is not None


async def _succeed(run: Reconciliation, done: Done, message: str) -> None:
    managed, record = run.managed, run.managed.record
    if managed.may_recreate and managed.had_resource:
        record.set_recreated(True)
    if done.name and done.name != managed.name:
        if managed.name:
            record.mark_replaced(managed.name)
        managed.name = done.name
    record.mark_created()
    run.services.cluster.owners.claim(managed, run.external.claim(), run.now())
    await _end(run, names.CREATE_SUCCEEDED)
    run.event("CreatedExternalResource", message)


async def _end(run: Reconciliation, annotation: str) -> None:
    _stamp(run, annotation)
    run.store.begin_write(run.managed)
    with urgently():  # Until the result is stored, a crash loses it.
        await run.checkpoint(after_write=True)


def _stamp(run: Reconciliation, annotation: str) -> None:
    managed = run.managed
    managed.annotations[annotation] = timestamp(max(run.now(), managed.time_of(names.CREATE_PENDING)))
