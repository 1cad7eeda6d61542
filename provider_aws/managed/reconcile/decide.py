"""The one decision, which the reconciler, `--dry-run` and `plan` share. It does no I/O and changes nothing."""

from provider_aws.managed.model import names
from provider_aws.managed.model.identity import ObjectId
from provider_aws.managed.model.observation import Absent, Observation
from provider_aws.managed.model.resource import Managed
from provider_aws.managed.reconcile import actions
from provider_aws.managed.reconcile.actions import Action
from provider_aws.managed.reconcile.update_plan import Rules, plan_update
from provider_aws.runtime.documents import digest

PAUSES_AFTER_A_FAILED_CREATE = (30, 120, 480)  # Seconds before each new attempt. After the last, a person must act.


def decide(managed: Managed, seen: Observation | Absent | ObjectId | None, rules: Rules, now: float) -> Action:
    """`seen` is what a read found, or the other object that owns the resource, or None before either is known."""
    if seen is None:
        return _before_reading(managed, rules)
    if isinstance(seen, ObjectId):
        return actions.Release() if managed.deleting else actions.Conflict(seen)
    if isinstance(seen, Absent):
        return _when_absent(managed, seen, rules, now)
    plan = plan_update(managed, seen, rules, now)
    if seen.renamed_to:
        return actions.Rename(seen, plan)
    if managed.deleting:
        return (
            actions.Keep(seen, plan)
            if rules.is_protected and not managed.record.deleted
            else actions.Delete(seen, plan)
        )
    if plan.move:
        return actions.Move(seen, plan)
    if plan.update and not (plan.is_busy or seen.health.pending_deletion):
        return actions.Update(seen, plan)
    return actions.Nothing(seen, plan)


def attempt_digest(managed: Managed) -> str:
    """It changes when the spec is edited, and when a person asks for another reconcile."""
    return digest([managed.spec, managed.annotations.get(names.RECONCILE_REQUESTED)])


def _before_reading(managed: Managed, rules: Rules) -> Action:
    if managed.deleting and (not rules.policies.delete or managed.made_nothing):
        return actions.Release()
    if managed.create_incomplete:
        return actions.Recover(may_repeat=rules.policies.create and not (managed.deleting or _awaits_restore(managed)))
    if managed.deleting and managed.record.rival:  # It never owned the resource, even if the owner has gone by now.
        return actions.Release()
    return actions.Observe()


def _awaits_restore(managed: Managed) -> bool:
    """A resource that held data is made anew only when a person asks for that."""
    return managed.type.holds_data and managed.had_resource and not managed.may_recreate


def _when_absent(managed: Managed, seen: Absent, rules: Rules, now: float) -> Action:
    record = managed.record
    may_lag = managed.is_recent(names.CREATE_SUCCEEDED, rules.lag, now) and not record.deleted
    if managed.deleting:
        return actions.AwaitCreated(seen) if may_lag and managed.name else actions.Release(resource_has_gone=True)
    # A resource that AWS lists as failed is no lagging read.
    if record.starting and not record.deleted and (seen.reason or not may_lag):
        return actions.FailCreate(seen)
    if may_lag:
        return actions.AwaitCreated(seen)
    if rules.policies.create and _awaits_restore(managed):
        return actions.ReportLost(seen)
    if seen.location_changed:
        return actions.Relocate(seen)
    if not rules.policies.create:
        return actions.ReportAbsent(seen)
    if (failed := record.failed_creates) and failed.spec == attempt_digest(managed):
        if failed.count > len(PAUSES_AFTER_A_FAILED_CREATE):
            return actions.BackOff(seen, failed.reason, None)
        if (remaining := failed.at + PAUSES_AFTER_A_FAILED_CREATE[failed.count - 1] - now) > 0:
            return actions.BackOff(seen, failed.reason, remaining)
    return actions.Create(seen)
