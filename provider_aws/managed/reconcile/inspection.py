"""The half of a reconcile that only reads: claim, observe and decide. `--dry-run` and `plan` stop after it."""

from collections.abc import Callable
from dataclasses import dataclass

from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.model import names
from provider_aws.managed.model.claims import Claim
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.external import Connector, External
from provider_aws.managed.model.identity import ObjectId
from provider_aws.managed.model.observation import Observation
from provider_aws.managed.model.record import record_of
from provider_aws.managed.model.resource import Managed
from provider_aws.managed.reconcile import actions
from provider_aws.managed.reconcile.actions import Action
from provider_aws.managed.reconcile.decide import decide
from provider_aws.managed.reconcile.update_plan import Rules

ABSENT = "external resource does not exist"
_NAME_LOST = (
    f"the object has lost its {names.EXTERNAL_NAME} annotation and its record, so nothing says which resource is its"
    " own. Set the annotation again; status.atProvider may show its value"
)


@dataclass(frozen=True)
class Inspection:
    cluster: Cluster
    managed: Managed
    external: External
    rules: Rules
    clock: Callable[[], float]

    async def claim(self) -> Action:
        """Names the resource and claims it. Returns Observe, unless the object may not go on."""
        managed = self.managed
        action = decide(managed, None, self.rules, self.clock())
        if not isinstance(action, actions.Observe):
            return action
        # A deletion goes by the record, whatever has become of the spec.
        if not managed.deleting and (name := await self.external.identify()) != managed.name:
            managed.name = name
        await self.cluster.sync_family(managed.type.family)
        # A renamed manifest may still have the id of a resource that the old object has since replaced.
        if not (managed.record.seen or managed.deleting) and (current := self.cluster.owners.replacement(managed)):
            managed.record.mark_replaced(managed.name)
            managed.name = current
        return decide(managed, await self.other_owner(), self.rules, self.clock())

    async def observe(self, allow_batch: bool = False, may_respell: bool = True) -> Action:
        managed, record = self.managed, self.managed.record
        seen = await self.external.observe(allow_batch)
        action = decide(managed, seen, self.rules, self.clock())
        if isinstance(seen, Observation) and seen.from_batch:
            # A batch only ever shows that nothing has changed. Any write, and any first finding, needs a direct read.
            is_news = (seen.differences and not record.seen) or seen.own_name != record.own_name
            if is_news or not isinstance(action, actions.Nothing) or action.plan.update:
                return await self.observe()
        # The claim must be on the resource that was read, however the external name spells it.
        own_name = seen.own_name if isinstance(seen, Observation) else record.own_name
        own_name = "" if isinstance(action, actions.Create) else own_name
        if own_name == record.own_name or isinstance(action, actions.Rename):
            return action
        if not may_respell:
            raise Failure("AWS gave the resource two different names in a row")
        record.set_own_name(own_name)
        if owner := await self.other_owner():
            return decide(managed, owner, self.rules, self.clock())
        return await self.observe(may_respell=False)  # Its stored passwords go by the claim.

    async def preview(self, allow_batch: bool = False) -> Action:
        """What a reconcile would do first. Raises the Failure that it would report instead."""
        action = await self.claim()
        action = await self.observe(allow_batch) if isinstance(action, actions.Observe) else action
        if isinstance(action, actions.Conflict):
            raise Failure(conflict_message(self.managed, action.owner))
        if isinstance(action, actions.Missing) and self.managed.deleting:
            return actions.Release(resource_has_gone=True)
        if isinstance(action, actions.Missing) and not self.rules.policies.create:
            raise Failure(ABSENT)
        if isinstance(action, actions.ReportLost):
            raise Failure(lost_message(self.managed))
        if isinstance(action, actions.BackOff) and action.retry_in is None:
            raise Failure(action.message)
        return action

    async def other_owner(self) -> ObjectId | None:
        """Claims the resource, or returns the object that owns it."""
        cluster, managed, claim = self.cluster, self.managed, self.external.claim()
        await cluster.sync_family(managed.type.family)
        if not self.rules.policies.writes:  # Objects that only observe may share a resource.
            claim = claim._replace(text="")
        elif claim != (managed.record.claim, managed.record.realm):
            predecessor = cluster.owners.predecessor(managed, claim)
            await self._take_along(claim)
            if predecessor is None and cluster.owners.predecessor(managed, claim):  # Its offer came meanwhile.
                await self._take_along(claim)
        if owner := cluster.owners.claim(managed, claim, self.clock()):
            cluster.waits.add(managed.id, claim.resource)
        return owner

    async def _take_along(self, claim: Claim) -> None:
        """Brings what was stored under an earlier claim, or by a predecessor, to the new claim."""
        cluster, managed, record = self.cluster, self.managed, self.managed.record
        # A resource that was restored under another name has the passwords of the lost one.
        earlier = Claim(record.claim, record.realm) if record.claim else Claim(record.lost, claim.realm)
        if predecessor := cluster.owners.predecessor(managed, claim):
            obj = (await cluster.objects(predecessor.type, bool(predecessor.namespace))).get(predecessor.key)
            if obj:
                theirs = record_of(obj)
                managed.record.take_over(str(predecessor), theirs, predecessor.type == managed.id.type)
                managed.hold_finalizer()  # The predecessor goes as soon as this object's claim is stored.
                earlier = Claim(theirs.claim, theirs.realm)
        await self.external.carry_secrets(earlier)


def give_name(managed: Managed, connector: Connector) -> None:
    """Gives an object with no external name the default one, unless that could be a twin of a lost one."""
    if connector.needs_name and managed.has_lost_its_name:
        raise Failure(_NAME_LOST)
    if not managed.name and (default := connector.default_name(managed)):
        managed.name = default


def lost_message(managed: Managed) -> str:
    ask = "remove the annotation {} and set it again" if managed.record.recreated else 'set the annotation {} to "true"'
    return (
        "the resource existed and is gone from AWS; it held data, so it is not made again unasked. Restore it from a"
        f" backup, and set {names.EXTERNAL_NAME} if it then has another name or id. For a new, empty one,"
        f" {ask.format(names.RECREATE)}"
    )


def conflict_message(managed: Managed, owner: ObjectId) -> str:
    # A tenant is not told the names of another's objects.
    is_visible = managed.id.namespace in ("", owner.namespace)
    return (
        f"the AWS resource is already managed by {owner if is_visible else 'an object outside this namespace'};"
        " remove one of the two, or give this one the management policy Observe"
    )
