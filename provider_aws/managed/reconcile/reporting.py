"""Turns an observation into status, conditions and connection Secrets."""

from provider_aws.managed.model.conditions import READY, SYNCED, UP_TO_DATE, Condition, condition_of
from provider_aws.managed.model.external import Report
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.observation import Observation
from provider_aws.managed.model.resource import Managed
from provider_aws.managed.reconcile import actions, operations
from provider_aws.managed.reconcile.observing import record_observation
from provider_aws.managed.reconcile.reconciliation import Reconciliation, uptime
from provider_aws.managed.reconcile.result import Next, Result
from provider_aws.managed.reconcile.state import slack_of_full_reads
from provider_aws.managed.reconcile.steps import Step, step
from provider_aws.runtime.documents import put_at


async def report(run: Reconciliation, action: actions.Present, is_new: bool = False) -> Result:
    managed, seen, plan, health = run.managed, action.seen, action.plan, action.seen.health
    record_observation(run, seen)
    managed.record.mark_present(is_available=health.phase is Phase.AVAILABLE)
    if run.rules.policies.late_initialize:
        for path, value in (seen.late_init or {}).items():
            if path not in managed.record.removed:
                put_at(managed.stored_spec, path, value)
    found = await _publish(run, seen)

    # A new resource is not usable as declared until AWS has accepted its first updates, such as a bucket's policy.
    is_new = is_new or condition_of(managed.obj, READY).get("reason") == Phase.CREATING.value
    is_unfinished = is_new and health.phase is Phase.AVAILABLE and (plan.update or (plan.is_busy and plan.awaited))
    managed.set_ready(Phase.CREATING if is_unfinished else health.phase, health.message)
    set_up_to_date(managed, plan.findings())
    complaints = [f"the resource has failed: {health.message}" if health.failed else "", plan.refusal()]
    if any(complaints):
        _set_sync_error(run, "; ".join(filter(None, complaints)))

    if plan.is_busy or plan.update or plan.awaited or health.phase in (Phase.CREATING, Phase.DELETING):
        return Result(Next.WAIT, operations.time_to_wait(run))
    run.state.settled_at = uptime()
    due_in = min(filter(None, (seen.due_in, found.due_in, plan.retry_in)), default=None)
    # An unmet write becomes due again as time passes, so its object is compared in every poll.
    is_steady = not (found.made_extra_reads or due_in or managed.record.unmet)
    # A poll that changes the object may have made reads that the next will not need.
    is_idle = is_steady and seen.fingerprint and not (managed.unsaved() or run.store.unsaved_status(managed))
    return Result(Next.POLL, due_in, seen.fingerprint if is_idle else None)


def set_up_to_date(managed: Managed, findings: list[tuple[str, str]]) -> None:
    differs = Condition(False, findings[0][0], "; ".join(text for _, text in findings)) if findings else None
    managed.conditions[UP_TO_DATE] = differs or Condition(True, "Matches")


async def _publish(run: Reconciliation, seen: Observation) -> Report:
    managed, cluster, claim = run.managed, run.services.cluster, run.external.claim()
    with step(Step.PUBLISH):
        destinations = await run.services.publisher.destinations(managed)
    published = None
    # An object that only observes another's resource gets no credentials for it.
    if destinations and (managed.record.claim or not cluster.owners.holders(managed, claim)):
        published = destinations[0].seen.data if destinations[0].seen else {}
    with step(Step.OBSERVE):
        found = await run.external.report(seen, published, run.is_full_read)
        if run.rules.policies.writes:
            await run.external.back_up_secrets(seen)
    managed.at_provider = found.status
    managed.conditions.update(found.conditions)
    if run.is_full_read:
        run.state.full_read_at = uptime() + cluster.options.sync
        run.state.full_read_slack = slack_of_full_reads(cluster.options.sync, spread=not run.state.is_covered)
    with step(Step.PUBLISH):
        await run.services.publisher.publish(managed, destinations, found.connection)
    return found


def _set_sync_error(run: Reconciliation, message: str) -> None:
    """Reports what no retry can mend. Polling goes on as usual."""
    if condition_of(run.managed.obj, SYNCED).get("message") != message:
        run.event(Step.UPDATE.value[0], message, warning=True)
    run.managed.conditions[SYNCED] = Condition(False, "ReconcileError", message)
