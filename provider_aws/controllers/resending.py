"""An update step for the calls of Cognito and SES, which reset whatever they are not given."""

from collections.abc import Callable
from dataclasses import dataclass

from provider_aws.aws.declare import Context, Json, Replace, Waiting, put_at, value_at


@dataclass(frozen=True, kw_only=True)
class Resend(Replace):
    """Sends back what AWS has, with the changed fields put in and the cleared ones left out."""

    member: str = ""
    tags: str = ""
    """The member that holds the tags, where the call replaces those too."""
    mend: Callable[[Context, Json], None] | None = None
    """Edits the request, where AWS does not take back all that it reports. Its spec has only the changed fields."""

    async def __call__(self, ctx: Context, /) -> None:
        # The tags or an earlier step may just have been written, and the older item would undo that.
        if (item := await ctx.kind.read_item(ctx)) is None:
            raise Waiting("it could not be read before the update")
        changes = ctx.schema.identity_of(ctx.spec)
        for path in ctx.changed:
            put_at(changes, path, value_at(ctx.spec, path))
        await super().__call__(ctx.but(item=item, spec=changes))

    def completed(self, ctx: Context, request: Json) -> Json:
        as_read = request.get(self.tags) or {}
        request = _without_blanks(super().completed(ctx, request))
        if self.tags and ((tags := ctx.tags_to_copy(as_read)) or as_read):  # A tag may be blank.
            request[self.tags] = tags
        if self.mend:
            self.mend(ctx, request)
        return request


def _without_blanks(request: Json) -> Json:
    kept = ((name, value) for name, value in request.items() if value != "")
    return {name: _without_blanks(value) if isinstance(value, dict) else value for name, value in kept}
