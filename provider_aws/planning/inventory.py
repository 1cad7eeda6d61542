"""Lists and reads what an account holds, with each kind's own listing and reads."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from provider_aws.aws.connector import AwsConnector
from provider_aws.aws.external import AwsExternal, Engine
from provider_aws.aws.mapping import from_aws
from provider_aws.aws.naming import InSpec
from provider_aws.aws.reading import add_details, state_of, status_of
from provider_aws.controllers.rows import Row
from provider_aws.controllers.table import CLUSTER, table
from provider_aws.managed.errors import Failure, Waiting
from provider_aws.managed.external import Phase
from provider_aws.managed.names import EXTERNAL_NAME
from provider_aws.managed.resource import Managed
from provider_aws.planning.planner import CONCURRENT_READS
from provider_aws.runtime.documents import Json, value_at


@dataclass(eq=False)
class Found:
    row: Row
    region: str
    name: str
    claim: str
    identity: Json
    state: Json
    status: Json
    tags: dict[str, str] | None  # None if the kind has none.

    def value(self, path: str | None) -> Any:
        """What a reference to it would resolve to."""
        obj = {"spec": {"forProvider": self.state}, "status": {"atProvider": self.status}}
        return value_at(obj, path) if path else self.name


@dataclass
class Inventory:
    engine: Engine
    on_found: Callable[[], None]
    problems: list[str] = field(default_factory=list)
    _lists: dict[tuple[str, str], asyncio.Task[list[Found]]] = field(default_factory=dict)
    _slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(CONCURRENT_READS))

    async def of(self, row: Row, region: str) -> list[Found]:
        key = row.name, "" if row.load().is_global else region
        if key not in self._lists:
            self._lists[key] = asyncio.create_task(self._all(row, region))
        return await self._lists[key]

    async def check_access(self, row: Row, region: str) -> None:
        """Raises a Failure once, where every kind would report the same."""
        await self._connect(row, region, "", {})

    async def _all(self, row: Row, region: str) -> list[Found]:
        kind, parents = row.load(), [Json()]
        assert kind.listing
        if kind.listing.within:
            parent_kind, name = kind.listing.within
            reference, own = kind.parameters.at(name).reference, {each.name for each in kind.identity}
            parents = [
                {k: v for k, v in parent.identity.items() if k in own}
                | {name: parent.value(reference.value if reference else None)}
                for parent in await self.of(table()[parent_kind], region)
            ]
        lists = await asyncio.gather(*(self._under(row, region, parent) for parent in parents))
        return [found for each in lists for found in each if found]

    async def _under(self, row: Row, region: str, parent: Json) -> list[Found | None]:
        kind = row.load()
        assert kind.listing
        try:
            async with self._slots:
                items = await kind.listing.all((await self._connect(row, region, "", parent)).ctx)
        except Failure as failure:
            if not (parent and getattr(failure, "code", None) in kind.not_found):
                self.problems.append(f"cannot list {row.name}{'' if kind.is_global else f' in {region}'}: {failure}")
            return []
        wanted = (item for item in items if not (kind.listing.skip and kind.listing.skip(item)))
        return await asyncio.gather(*(self._one(row, region, parent, item) for item in wanted))

    async def _one(self, row: Row, region: str, parent: Json, item: Any) -> Found | None:
        kind = row.load()
        assert kind.listing
        by_name = from_aws(kind.parameters, item) if kind.identity and isinstance(item, dict) else {}
        identity = kind.identity_of(by_name | parent | (kind.listing.identity(item) if kind.listing.identity else {}))
        name = kind.listing.name_of(item)
        try:
            async with self._slots:
                found = await self._read(
                    row, await self._connect(row, region, name, parent | identity), parent | identity
                )
        except (Failure, Waiting) as failure:
            self.problems.append(f"cannot read {row.name} {name or ' '.join(map(str, identity.values()))}: {failure}")
            return None
        self.on_found()
        return found

    async def _read(self, row: Row, external: AwsExternal, identity: Json) -> Found | None:
        ctx, kind = external.ctx, row.load()
        if isinstance(kind.naming, InSpec):
            await external.identify()
        item = await kind.read_item(ctx)
        if item is None or (kind.listing and kind.listing.skip_read and kind.listing.skip_read(item)):
            return None
        ctx.item = item
        await add_details(ctx, [detail for detail in kind.details if detail.always])
        health = kind.health(ctx)
        if health.gone or health.doomed or health.phase is Phase.DELETING:
            return None
        await add_details(ctx, [detail for detail in kind.details if not detail.always])
        ctx.state = await state_of(ctx)
        tags = await kind.tags.read(ctx) if kind.tags and kind.shows_tags(ctx) else None
        region, claim = "" if kind.is_global else ctx.region, external.claim() or ""
        return Found(row, region, ctx.name, claim, identity, ctx.state | identity, await status_of(ctx), tags)

    async def _connect(self, row: Row, region: str, name: str, identity: Json) -> AwsExternal:
        kind = row.load()
        metadata = {"name": "import", "annotations": {EXTERNAL_NAME: name}}
        obj = {"metadata": metadata, "spec": {"forProvider": identity | {kind.region_field: region}}}
        managed = Managed(CLUSTER.type_of(row), obj)
        return await AwsConnector(self.engine, kind).connect(managed)
