"""The create protocol: say that a create begins, create, store the result; and find a result that was lost."""

import time
import uuid

from provider_aws.managed import names
from provider_aws.managed.conditions import READY, Condition
from provider_aws.managed.errors import Failure, OutcomeUnknown, Waiting
from provider_aws.managed.external import External, Phase, Recovery
from provider_aws.managed.resource import Managed
from provider_aws.managed.steps import Step, StepFailed, step
from provider_aws.managed.writer import Writer
from provider_aws.runtime.documents import timestamp
from provider_aws.runtime.limiter import urgently
from provider_aws.runtime.manager import Manager

INCOMPLETE = f"cannot determine creation result - remove the {names.CREATE_PENDING} annotation if it is safe to proceed"


class Creation:
    def __init__(self, manager: Manager, writer: Writer, managed: Managed, external: External, grace: float) -> None:
        self._manager, self._writer, self._managed, self._external = manager, writer, managed, external
        self._grace = grace

    def is_recent(self, annotation: str = names.CREATE_SUCCEEDED) -> bool:
        """Within the grace period, "not found" is not believed. The annotation has lost its fraction of a second."""
        return time.time() < self._managed.time_of(annotation) + 1 + self._grace

    async def create(self) -> None:
        self._managed.conditions[READY] = Condition(False, Phase.CREATING.value)
        with step(Step.CREATE):
            await self._external.prepare_create()
            await self._manager.to_the_end(self._begin_and_send())
            await self._external.after_create()

    async def recover(self) -> None:
        """Ends an open create one way or the other, or raises."""
        managed = self._managed
        managed.conditions[READY] = Condition(False, Phase.CREATING.value)
        with step(Step.OBSERVE):
            recovery = await self._external.recover()
        if recovery is Recovery.IMPOSSIBLE:
            raise StepFailed(Step.INITIALIZE, INCOMPLETE, retry=False)
        if recovery is Recovery.NOT_SEEN and self.is_recent(names.CREATE_PENDING):
            raise StepFailed(Step.CREATE, "the result of the last attempt is unknown; looking for what it made")
        with step(Step.CREATE):
            if recovery is Recovery.NOT_SEEN:
                # The nonce stays, so that AWS can still tell that the next attempt repeats this one.
                await self._end(names.CREATE_FAILED)
                return
            if recovery is Recovery.REPEAT:
                await self._manager.to_the_end(self._send(repeating=True))
            else:
                await self._end(names.CREATE_SUCCEEDED)
                self._writer.event(managed, "CreatedExternalResource", "Found what an interrupted create had made")
            await self._external.after_create()

    async def _begin_and_send(self) -> None:
        managed = self._managed
        ended = max(managed.time_of(names.CREATE_SUCCEEDED), managed.time_of(names.CREATE_FAILED))
        # Equal times mean a complete create, and these have whole seconds.
        managed.annotations[names.CREATE_PENDING] = timestamp(max(time.time(), ended + 1))
        managed.record.nonce = managed.record.nonce or uuid.uuid4().hex
        managed.hold_finalizer()
        try:
            with step(Step.SAVE):
                await self._writer.save(managed)
        except StepFailed:
            self._stamp(names.CREATE_FAILED)  # Nothing was sent, whether or not the write arrived.
            raise
        await self._send()

    async def _send(self, repeating: bool = False) -> None:
        managed = self._managed
        try:
            await self._external.create()
        except OutcomeUnknown:
            raise
        except (Failure, Waiting):
            if not repeating:  # A refusal of the repeat says nothing of the first attempt.
                record = managed.record
                record.nonce = ""
                if not record.seen:  # Nothing ties the object to this place yet.
                    record.at, record.claim, record.since = {}, "", 0
                await self._end(names.CREATE_FAILED)
            raise
        await self._end(names.CREATE_SUCCEEDED)
        self._writer.event(managed, "CreatedExternalResource", "Successfully requested creation of external resource")

    async def _end(self, outcome: str) -> None:
        self._stamp(outcome)
        if outcome == names.CREATE_SUCCEEDED:
            record, claim = self._managed.record, self._external.claim()
            record.nonce, record.deleted = "", False
            if claim and claim != record.claim:
                record.claim, record.since = claim, round(time.time(), 3)
        with step(Step.SAVE), urgently():  # Until it is stored, a crash loses it.
            await self._writer.save_annotations_at_any_cost(self._managed)

    def _stamp(self, outcome: str) -> None:
        managed = self._managed
        managed.annotations[outcome] = timestamp(max(time.time(), managed.time_of(names.CREATE_PENDING)))
