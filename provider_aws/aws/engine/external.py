"""Carries out the reconciler's steps for any kind, through the kind's driver."""

from collections.abc import AsyncIterator, Collection, Mapping

from provider_aws.aws.drivers.driver import SHOWN, Snapshot
from provider_aws.aws.engine import applied, creating, reporting, updating
from provider_aws.aws.engine.comparison import Comparison, compare, late_init, paths_to_read
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.engine.idle_polls import Fingerprint
from provider_aws.aws.engine.password_store import PasswordStore
from provider_aws.aws.engine.poll_groups import PollGroups, fingerprint_of
from provider_aws.aws.schema.compare import check
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.target import Target
from provider_aws.managed.model.claims import Claim
from provider_aws.managed.model.errors import Failure, OperationFailed
from provider_aws.managed.model.external import Done, NotFound, Outcome, Report, Request, Written
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.initial_values import check_required
from provider_aws.managed.model.observation import Absent, Observation
from provider_aws.managed.model.record import Applied, Operation
from provider_aws.runtime.documents import Json, any_overlap, digest
from provider_aws.runtime.logs import log


class AwsExternal:
    """The `snapshot` of its observations is a Comparison, and that of an Absent is the driver's Snapshot."""

    def __init__(self, handle: Handle, poll_groups: PollGroups) -> None:
        self._handle, self._poll_groups = handle, poll_groups
        self._schema, self._reader, self._writer = handle.driver.schema, handle.driver.reader, handle.driver.writer

    @property
    def location(self) -> Json:
        return self._handle.location.record

    @property
    def can_repeat_create(self) -> bool:
        return self._handle.target().can_repeat_create

    def claim(self) -> Claim:
        return self._handle.claim(self._handle.target())

    async def carry_secrets(self, earlier: Claim) -> None:
        handle, claim = self._handle, self.claim()
        if self._schema.has_secrets and claim.text:
            vault = handle.vault_of(claim, may_write=True)
            await (handle.vault_of(earlier, may_write=True) if earlier.text else vault).move_to(vault)

    async def identify(self) -> str:
        handle = self._handle
        check(self._schema.parameters, handle.managed.secrets.revealed(handle.managed.spec))
        if handle.managed.obj["spec"].keys() & {"initProvider", "references"}:
            check_required(self._schema.parameters, handle.managed.spec)
        name = self._reader.name_from_spec(handle.target())
        if name != handle.managed.name and handle.managed.secrets.are_in(name):
            raise Failure("a value from a Secret would become a part of the external name, which is not kept secret")
        return await creating.find(handle) if self._schema.naming.adopts and not name else name

    async def observe(self, allow_batch: bool) -> Observation | Absent:
        handle, omits = self._handle, self._schema.batch_omits
        target, paths = handle.target(), paths_to_read(handle)
        if self._schema.naming.names_the_resource and not target.name:
            return Absent(location_changed=bool(handle.location.changes))
        lacking = [each for each in omits or () if any_overlap([each], paths)]
        reads_in_bulk = self._schema.has_bulk_reads and self._poll_groups.is_large(handle.managed.id)
        may_show_all = reads_in_bulk or not (lacking or self._schema.has_only_bulk_reads)
        uses_batch = allow_batch and omits is not None and may_show_all
        item = await self._poll_groups.item(target, self._reader, handle.location.config) if uses_batch else None
        # Direct reads that stand in for a failed batch must not be repeated in place of the next batches.
        is_repeatable = allow_batch and (item is not None or not uses_batch)
        # The fingerprint comes first, since a kind's own code may change the item.
        fingerprint = self._begin_fingerprint(item) if is_repeatable else None
        if not is_repeatable:
            handle.session.reads.drop()
        is_enough = item is not None and set(lacking) <= set(item.get(SHOWN, ()))
        if is_enough and isinstance(seen := await self._observe(target, paths, item, fingerprint), Observation):
            return seen
        return await self._observe(target, paths, None, None if is_enough else fingerprint)

    def _begin_fingerprint(self, item: Json | None) -> Fingerprint:
        """Every read from here on is added to it."""
        handle, config = self._handle, digest(self._handle.location.config)
        log, location = handle.session.reads, handle.location
        log.is_kept, of_item = True, None if item is None else fingerprint_of(item, config)
        is_large = self._poll_groups.is_large(handle.managed.id)
        signed_in = location.account, location.region, handle.managed.config, config
        return Fingerprint(of_item, is_large, log.answers, *signed_in)

    async def _observe(
        self, target: Target, paths: Collection[str], item: Json | None, fingerprint: Fingerprint | None
    ) -> Observation | Absent:
        handle, has_moved = self._handle, bool(self._handle.location.changes)
        snapshot = await self._reader.read(target, paths, item)
        if snapshot is None:
            return Absent(location_changed=has_moved)
        health = snapshot.health
        if health.gone or (health.pending_deletion and handle.managed.deleting):
            return Absent(health.message or "it has been deleted", has_moved, snapshot)
        found = await compare(handle, target, snapshot)
        return Observation(
            health,
            found.differences,
            was_compared=bool(found.fields) or health.phase is Phase.AVAILABLE,
            late_init=late_init(handle, snapshot),
            renamed_to=snapshot.renamed_to,
            own_name=self._own_name(target, snapshot),
            from_batch=item is not None,
            fingerprint=fingerprint,
            due_in=target.trace.due_in,
            snapshot=found,
        )

    def _own_name(self, target: Target, snapshot: Snapshot) -> str:
        name, claim = snapshot.own_name, self._handle.claim_as_spelled
        return name if name and name != target.name and claim(target.but(name=name)) != claim(target) else ""

    def applied(self, seen: Observation, writing: Collection[str] = ()) -> Applied:
        return applied.applied_as_seen(self._handle, _comparison(seen), writing)

    def applied_after(self, seen: Observation, written: Collection[str]) -> Applied:
        return applied.applied_by_update(self._handle, _comparison(seen), written)

    async def report(self, seen: Observation, published: Mapping[str, bytes] | None, refresh: bool) -> Report:
        return await reporting.report(self._handle, _comparison(seen).snapshot, seen.from_batch, published, refresh)

    async def would_refuse_twin(self) -> bool:
        return await creating.would_refuse_twin(self._handle)

    async def prepare_create(self, seen: Absent) -> Applied:
        return await creating.prepare(self._handle, seen.snapshot)

    async def create(self, seen: Absent) -> Outcome:
        return await creating.create(self._handle, seen.snapshot)

    async def after_create(self) -> None:
        await creating.remove_nonce_tag(self._handle)

    async def find_created(self) -> Done | NotFound:
        return await creating.find_created(self._handle)

    def update(
        self, seen: Observation, paths: Collection[str], just_sent: Mapping[str, Request]
    ) -> AsyncIterator[Written]:
        return updating.update(self._handle, _comparison(seen), paths, just_sent)

    async def move(self, seen: Observation) -> bool:
        handle = self._handle

        def is_free(destination: Target) -> bool:
            return not handle.session.cluster.owners.holders(handle.managed, handle.claim(destination))

        if any(each.path == self._schema.region_field for each in handle.location.changes):
            return False
        return await self._writer.move(handle.writing(), _comparison(seen).snapshot, is_free)

    async def poll(self, operation: Operation, seen: Observation | None) -> Outcome | None:
        snapshot = _comparison(seen).snapshot if seen else None
        try:
            outcome = await self._reader.poll(self._handle.target(), snapshot)
        except OperationFailed:
            await self._settle_secrets(operation, snapshot, None)
            raise
        except AwsError as error:
            if not error.rejected:
                raise
            # Asking again would be refused again, as without the permission, so the next read has to tell.
            log.warning(f"cannot follow the {operation.verb}", object=str(self._handle.managed.id), error=str(error))
            return None
        if isinstance(outcome, Done):
            await self._settle_secrets(operation, snapshot, outcome)
        return outcome

    async def _settle_secrets(self, operation: Operation, snapshot: Snapshot | None, done: Done | None) -> None:
        handle = self._handle
        if operation.verb == "create":
            await creating.end_operation(handle, done.name if done else None)
        elif handle.access and (passwords := handle.passwords(handle.writing(), snapshot)):
            await passwords.settle(operation.paths, succeeded=done is not None)

    async def back_up_secrets(self, seen: Observation) -> None:
        handle = self._handle
        if not self._schema.has_secrets:
            return
        if seen.renamed_to:
            old, new = (handle.vault(handle.target(name), may_write=True) for name in (None, seen.renamed_to))
            await old.move_to(new)
        elif handle.access and (passwords := handle.passwords(handle.writing(), _comparison(seen).snapshot)):
            await passwords.back_up()

    async def delete(self, seen: Observation) -> Outcome:
        return await self._writer.delete(self._handle.writing(), _comparison(seen).snapshot)

    async def after_delete(self) -> None:
        if self._schema.has_secrets and self.claim().text:
            target = self._handle.writing()
            await PasswordStore(target, (), self._handle.vault(target, may_write=True)).forget()


def _comparison(seen: Observation) -> Comparison:
    found: Comparison = seen.snapshot
    return found
