"""A cloud of one kind, Thing, whose ids it picks itself. It is the Connector that the reconciler is tested with."""

import asyncio
import itertools
from dataclasses import dataclass
from typing import Annotated

from apis.fields import fields_of
from apis.markers import Reference
from apis.model import Model
from provider_aws.managed.model.claims import Claim
from provider_aws.managed.model.errors import Failure, OperationFailed, OutcomeUnknown
from provider_aws.managed.model.external import Done, InProgress, NotFound, Report, Written
from provider_aws.managed.model.health import Health
from provider_aws.managed.model.observation import Absent, Difference, Observation
from provider_aws.managed.model.record import Applied
from tests.harness.virtual_time import now

KIND = "test/Thing"
WRITES = ("create", "update", "delete")


class Parameters(Model):
    size: int | None = None
    parentId: Annotated[str | None, Reference(KIND)] = None


class Rejected(Failure):
    rejected = True


@dataclass
class Thing:
    size: int | None
    nonce: str = ""
    shown_from: float = 0
    death: str | None = None
    busy_until: float = 0


class FakeCloud:
    parameters, lag, polls_in_batches, needs_name = fields_of(Parameters), 30, False, True

    def __init__(self):
        self.things, self.calls, self.ids = {}, [], (f"thing-{number}" for number in itertools.count(1))
        self.fault = lambda call, moment: None
        """It is called "before" and "after" each call, and may raise."""
        self.read_lag, self.can_search, self.honours_token = 0, True, False
        self.refuses_twins = False
        self.stored_size = lambda size: size
        self.death = None
        """Why each new thing dies at once."""
        self.write_time, self.write_failure, self.operations = 0, None, {}
        """With a `write_time`, a write is an operation that ends so much later."""

    def times(self, *calls):
        return [at for call, _, at in self.calls if call in calls]

    def writes(self):
        return [(call, name) for call, name, _ in self.calls if call in WRITES]

    def default_name(self, managed):
        return None

    async def connect(self, managed, policies, checkpoint):
        return FakeExternal(self, managed, may_write=checkpoint is not None)


class FakeExternal:
    def __init__(self, cloud, managed, may_write):
        self.cloud, self.managed, self.may_write = cloud, managed, may_write
        self.location, self.can_repeat_create = {"account": "1"}, cloud.honours_token

    def claim(self):
        return Claim(self.managed.name, "1")

    async def identify(self):
        return self.managed.name

    async def observe(self, allow_batch):
        thing = await self._call("observe", lambda: self.cloud.things.get(self.managed.name))
        if thing is None or now() < thing.shown_from or thing.death:
            return Absent(thing and thing.death)
        want = self.managed.spec.get("size")
        differs = want not in (None, thing.size) and not self.managed.deleting
        return Observation(Health(busy=now() < thing.busy_until), (Difference("size", want, thing.size),) * differs)

    def applied(self, seen, writing=()):
        return Applied()

    applied_after = applied

    async def report(self, seen, published, refresh):
        return Report({"id": self.managed.name}, {}, {})

    async def would_refuse_twin(self):
        return self.cloud.refuses_twins

    async def prepare_create(self, seen):
        return Applied()

    async def create(self, seen):
        cloud, nonce, size = self.cloud, self.managed.record.nonce, self.managed.spec.get("size")

        def make():
            if cloud.refuses_twins and self._made_by(nonce, lag=False):
                raise Rejected("it exists already")
            name = (cloud.honours_token and self._made_by(nonce, lag=False)) or next(cloud.ids)
            cloud.things.setdefault(name, Thing(cloud.stored_size(size), nonce, now() + cloud.read_lag, cloud.death))
            return name

        try:
            return await self._write("create", make)
        except Failure as failure:
            raise failure if failure.rejected else OutcomeUnknown(str(failure)) from None

    async def find_created(self):
        if not self.cloud.can_search:
            return NotFound.CANNOT_SEARCH
        name = await self._call("find", lambda: self._made_by(self.managed.record.nonce, lag=True))
        return Done(name) if name else NotFound.NOT_YET

    async def update(self, seen, paths, just_sent):
        thing, size = self.cloud.things[self.managed.name], self.managed.spec["size"]
        if just_sent.get("size") == (request := frozenset([str(size)])):
            yield Written(paths, None)
        else:
            yield Written(
                paths,
                await self._write("update", lambda: setattr(thing, "size", self.cloud.stored_size(size))),
                request,
            )

    async def delete(self, seen):
        name = self.managed.name
        return await self._write("delete", lambda: self.cloud.things.pop(name, None) and "")

    async def poll(self, operation, seen):
        outcome = await self._call("poll", lambda: self.cloud.operations[operation.id])
        if isinstance(outcome, str):
            raise OperationFailed(outcome)
        return outcome

    async def back_up_secrets(self, seen=None):
        """A Thing has no secrets, and needs nothing after a create or a delete either."""

    after_create = after_delete = carry_secrets = back_up_secrets

    def _made_by(self, nonce, lag):
        things = self.cloud.things.items()
        return next((name for name, it in things if it.nonce == nonce and not (lag and now() < it.shown_from)), None)

    async def _write(self, call, effect):
        cloud = self.cloud
        assert self.may_write

        def start():
            key, failure = f"operation-{len(cloud.operations)}", cloud.write_failure
            cloud.operations[key] = InProgress(key)
            asyncio.get_running_loop().call_later(
                cloud.write_time, lambda: cloud.operations.update({key: failure or Done(effect() or "")})
            )
            return InProgress(key)

        return await self._call(call, start if cloud.write_time else lambda: Done(effect() or ""))

    async def _call(self, call, effect):
        await asyncio.sleep(0.03)
        self.cloud.calls.append((call, self.managed.id.name, now()))
        self.cloud.fault(call, "before")
        result = effect()
        self.cloud.fault(call, "after")
        return result
