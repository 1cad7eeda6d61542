"""For a kind whose edits register revisions. AWS respells some values, and would do so in one after another."""

from collections.abc import Iterable

from provider_aws.aws.declare import Context, digest, value_at

_REGISTERED = "registered"  # The note of our last revision, with a digest of each value that it was made for.


def _digests(ctx: Context, paths: Iterable[str]) -> dict[str, str]:
    return {path: digest(ctx.managed.secrets.masked(value_at(ctx.managed.spec, path))) for path in paths}


def _of_the_latest(ctx: Context) -> dict[str, str]:
    """Nothing is known of a revision that somebody else made."""
    ours = ctx.notes.get(_REGISTERED)
    return dict(ours["values"]) if ours and ours["revision"] == ctx.item.get("revision") else {}


def is_registered(ctx: Context) -> bool:
    """Was the latest revision made for the very values that this update is to write?"""
    return _digests(ctx, ctx.changed).items() <= _of_the_latest(ctx).items()


def note_registered(ctx: Context, revision: int, paths: Iterable[str]) -> None:
    """The new revision has the spec's values at these paths, and the rest from the one before."""
    ctx.notes[_REGISTERED] = {"revision": revision, "values": _of_the_latest(ctx) | _digests(ctx, paths)}
