"""Turns AWS's item into state in the shape of the spec, and into status. It reads only what is needed."""

import asyncio
import inspect
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from apis.fields import Field
from apis.markers import Volatile
from provider_aws.aws.context import Context
from provider_aws.aws.kind import Value
from provider_aws.aws.mapping import from_aws
from provider_aws.aws.parts import Part
from provider_aws.runtime.documents import Json, overlaps, put_at


async def evaluate(function: Value, ctx: Context) -> Any:
    value = function(ctx)
    return await value if inspect.isawaitable(value) else value


def any_overlap(paths: Iterable[str], others: Collection[str]) -> bool:
    return any(overlaps(path, other) for path in paths for other in others)


async def add_details(ctx: Context, details: Collection[Part]) -> None:
    results = await asyncio.gather(*(detail(ctx) for detail in details), return_exceptions=True) if details else ()
    for result in results:
        if isinstance(result, BaseException):
            raise result
        ctx.item = ctx.item | (result or {})


async def state_of(ctx: Context) -> Json:
    return await _shaped(ctx, ctx.kind.parameters, ctx.kind.derive)


async def status_of(ctx: Context) -> Json:
    return _pruned(await _shaped(ctx, ctx.kind.observation, ctx.kind.derive_status)) or {}


async def _shaped(ctx: Context, field: Field, derive: Mapping[str, Value]) -> Json:
    """A derived value may be in AWS's spelling or in ours, since names match in any case."""
    derived = {path: await evaluate(function, ctx) for path, function in derive.items()}
    replaced = {path.lower() for path in derived}
    document: Json = from_aws(field, {name: value for name, value in ctx.item.items() if name.lower() not in replaced})
    for path, value in derived.items():
        put_at(document, path, from_aws(field.at(path), value))
    return document


def _pruned(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: kept for name, inner in value.items() if (kept := _pruned(inner)) is not None} or None
    if isinstance(value, list):
        return [_pruned(inner) or inner for inner in value] or None
    return None if value == "" else value


def steady(field: Field, value: Any) -> Any:
    """The status without what moves by itself."""
    if Volatile not in field.flags_within or value is None:
        return value
    if field.type == "array" and field.item:
        return [steady(field.element, each) for each in value]
    kept = {name: child for name, child in field.children.items() if Volatile not in child.flags and name in value}
    return {name: inner for name, child in kept.items() if (inner := steady(child, value[name])) not in (None, {})}
