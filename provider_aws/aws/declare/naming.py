"""Where a kind's external name comes from, and so how a create whose result was lost is found again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from provider_aws.aws.declare.context import Context
from provider_aws.aws.declare.parts import Part
from provider_aws.aws.schema.mapping import search
from provider_aws.runtime.documents import Json


@dataclass(frozen=True)
class Named:
    """The user picks the name, and it defaults to the object's."""

    unique: bool = False
    """AWS refuses a create under a name that is taken, so a lost one may be repeated. Some creates overwrite."""
    is_known_before_create = True


@dataclass(frozen=True)
class Derived:
    """Unless it is given, the name follows from the spec."""

    name: Callable[[Context], str]
    is_known_before_create = True


@dataclass(frozen=True)
class InSpec:
    """The identity fields say which resource is meant, and the external name plays no part.

    Where the Go provider wrote one from them, `name` does so too, and `parse` reads the fields back out of it.
    """

    name: Callable[[Context], str] | None = None
    parse: Callable[[str], Json | None] | None = None
    is_known_before_create = True


@dataclass(frozen=True)
class Assigned:
    """AWS picks the id. With neither `find` nor `repeat`, a person must decide what an interrupted create made."""

    find: Part | None = None
    """Returns the ids that the create under way may have made."""
    adopt: bool = False
    """`find` goes by a key that AWS keeps unique, and what it finds before a create is adopted."""
    repeat: bool = False
    """The create honours its token, and answers a repeat with the first result."""
    needs_proof: bool = False
    """`find` only names suspects. One is taken only if this create stored its `kept` secrets."""
    vacant: bool = False
    """The older way to say `must_be_absent=True`."""
    must_be_absent: Part | bool | None = None
    """A search by a unique key that somebody else may hold, or True for `find`. No create begins while it finds any."""
    unique_by: str = ""
    """A top-level, create-only field. AWS refuses a twin with its value, so a lost create may be repeated."""
    is_known_before_create = False

    @property
    def search_before_create(self) -> Part | None:
        search = self.must_be_absent or self.vacant
        return self.find if search is True else search or None


Naming = Named | Derived | InSpec | Assigned


@dataclass(frozen=True)
class ByTag:
    """The create carries its nonce as a tag, which is removed once the id is stored."""

    calls: Sequence[str] = ()
    fields: Sequence[str] = ()

    async def __call__(self, ctx: Context, /) -> list[str]:
        listing, tags = ctx.kind.listing, ctx.kind.tags
        assert listing and tags
        narrowed: Json = {}
        if ctx.schema.service == "ec2":
            member = "Filters" if "Filters" in ctx.shape(listing.call).members else "Filter"
            narrowed[member] = [{"Name": f"tag:{ctx.nonce_tag}", "Values": [ctx.token]}]
        found = []
        for item in await listing.all(ctx, **narrowed):
            candidate = ctx.but(name=listing.name_of(item), item=item, notes={})
            if not narrowed:  # A listing's summary may lack the tags, or what is needed to ask for them.
                candidate = candidate.but(item=await ctx.kind.read_item(candidate) or {})
            if candidate.item and (await tags.read(candidate)).get(ctx.nonce_tag) == ctx.token:
                found.append(candidate.name)
        return found


@dataclass(frozen=True)
class InListing:
    """The listing's items whose JMESPath `key` has the value that we sent: by default, the idempotency token."""

    key: str
    value: Callable[[Context], object] = lambda ctx: ctx.token
    calls: Sequence[str] = ()
    fields: Sequence[str] = ()

    async def __call__(self, ctx: Context, /) -> list[str]:
        listing, sent = ctx.kind.listing, self.value(ctx)
        assert listing
        return [listing.name_of(item) for item in await listing.all(ctx) if sent and search(self.key, item) == sent]
