"""Runs the writing parts of an AwsKind."""

from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from provider_aws.aws.declare.constraints import refuse_if_broken
from provider_aws.aws.declare.kind import AwsKind
from provider_aws.aws.declare.naming import Assigned
from provider_aws.aws.declare.parts import Part
from provider_aws.aws.declare.tags import Ec2Tags
from provider_aws.aws.drivers.declared_reads import context_of, health_details, with_details
from provider_aws.aws.drivers.driver import Busy, Snapshot, UpdateStep
from provider_aws.aws.drivers.revising import adding_one_revision
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.target import Target
from provider_aws.managed.model.errors import Failure, Waiting
from provider_aws.managed.model.external import Done, InProgress, Outcome
from provider_aws.managed.model.health import Phase
from provider_aws.managed.model.names import FORCE_DELETE
from provider_aws.runtime.documents import any_overlap

_REMOVED = "emptied"  # The note that counts what a forced deletion has removed.
_BETWEEN_BATCHES = 0.05


class DeclaredWriter:
    def __init__(self, kind: AwsKind) -> None:
        self._kind = kind

    async def check_create(self, target: Target, remains: Snapshot | None) -> Collection[str]:
        kind, ctx = self._kind, context_of(self._kind, target, remains)
        refuse_if_broken(ctx, "write", "create")
        search = kind.naming.search_before_create if isinstance(kind.naming, Assigned) else None
        if search and (taken := await search(ctx)):
            raise Failure(f"it exists already as {taken[0]}; to adopt that, set the external name to it")
        return kind.sent_at_create

    async def create(self, target: Target, remains: Snapshot | None) -> Outcome:
        result = await self._kind.create(context_of(self._kind, target, remains))
        return result if isinstance(result, InProgress) else Done(result or "")

    async def steps(self, target: Target, snapshot: Snapshot, paths: Collection[str]) -> AsyncIterator[UpdateStep]:
        owners = (
            (at, [path for path in paths if any_overlap([path], step.fields)])
            for at, step in enumerate(self._kind.update)
        )
        due = [(number, owned) for number, owned in owners if owned]
        for position, (number, owned) in enumerate(due):
            if position and self._kind.has_states:
                if (current := await self._read_again(target, snapshot)) is None or current.health.busy:
                    return
                snapshot = current
            later = {path for _, others in due[position + 1 :] for path in others}
            run = partial(self._update, self._kind.update[number], snapshot)
            yield UpdateStep(number, owned, [path for path in owned if path not in later], run)

    async def tag(
        self, target: Target, snapshot: Snapshot | None, put: Mapping[str, str], remove: Collection[str]
    ) -> None:
        tagging, ctx = self._kind.tags, context_of(self._kind, target, snapshot)
        assert tagging
        # EC2 is told the id. Most other services are told the ARN, which only a read shows.
        if snapshot is None and not (isinstance(tagging, Ec2Tags) and tagging.id is None):
            ctx = ctx.but(item=await self._kind.read_item(ctx) or {})
        with self._waiting_if_busy(snapshot):
            await tagging.write(ctx, put, remove)

    async def move(self, target: Target, snapshot: Snapshot, is_free: Callable[[Target], bool]) -> bool:
        kind, ctx = self._kind, context_of(self._kind, target, snapshot)
        there = ctx.destination
        if not is_free(target.but(spec=there.spec, name=there.name)):
            raise Failure("another object manages what the spec now names, so this one stays where it is")
        if kind.move is None or await kind.read_item(there) is not None:
            return False
        with self._waiting_if_busy(snapshot):
            return bool(await kind.move(ctx))

    async def delete(self, target: Target, snapshot: Snapshot) -> Outcome:
        refuse_if_broken(context_of(self._kind, target, snapshot), "delete")
        try:
            if target.managed.is_force_deleted:
                await self._empty(target, snapshot)
            return await self._run(self._kind.delete, snapshot, target)
        except AwsError as error:
            if error.code in self._kind.not_found:
                return Done()
            if error.code in self._kind.not_empty and not target.managed.is_force_deleted:
                error.args = (f'{error}; to delete all that it holds, set the annotation {FORCE_DELETE} to "true"',)
            raise

    async def _empty(self, target: Target, snapshot: Snapshot) -> None:
        """One batch in each reconcile, so that protection or an edit of the annotation stops it at once."""
        with self._waiting_if_busy(snapshot):
            removed = self._kind.empty and await self._kind.empty(context_of(self._kind, target, snapshot))
        if removed:
            target.notes[_REMOVED] = target.notes.get(_REMOVED, 0) + removed
            raise Waiting(f"emptying it first: {target.notes[_REMOVED]} removed so far", retry_after=_BETWEEN_BATCHES)

    async def _update(self, step: Part, snapshot: Snapshot, target: Target) -> Outcome:
        if not any(call in self._kind.revising for call in step.calls):
            return await self._run(step, snapshot, target)
        async with adding_one_revision(target, self._kind.revising):
            return await self._run(step, snapshot, target)

    async def _run(self, part: Part, snapshot: Snapshot, target: Target) -> Outcome:
        with self._waiting_if_busy(snapshot):
            result: Any = await part(context_of(self._kind, target, snapshot))
        return result if isinstance(result, InProgress) else Done()

    async def _read_again(self, target: Target, snapshot: Snapshot) -> Snapshot | None:
        """Between two steps. The next one then also has the item's new ETag or revision."""
        kind, ctx = self._kind, context_of(self._kind, target, snapshot)
        item = await kind.read_item(ctx)
        if item is None:
            return None
        ctx = await with_details(ctx.but(item=ctx.item | item), health_details(kind))
        return Snapshot(kind.health(ctx), ctx.item, snapshot.state)

    @contextmanager
    def _waiting_if_busy(self, snapshot: Snapshot | None) -> Iterator[None]:
        try:
            yield
        except AwsError as error:
            # A stopped or failed resource gives the same codes, and no waiting would end those.
            is_stuck = snapshot and snapshot.health.phase is Phase.UNAVAILABLE and not snapshot.health.busy
            if error.code in self._kind.busy_errors and not is_stuck:
                raise Busy(str(error)) from None
            raise
