from apis.kms.alias import Alias
from provider_aws.aws.declare import AwsKind, ByListing, Context, Create, Delete, Json, Listing, Named, Patch, uses

_LISTING = Listing(
    "list_aliases",
    "Aliases",
    lambda alias: alias.get("AliasName", "").removeprefix("alias/"),
    params=lambda _: {"Limit": 100},
    skip=lambda alias: alias.get("AliasName", "").startswith("alias/aws/"),
)


@uses("list_aliases", shape="AliasListEntry")
async def _read(ctx: Context) -> Json | None:
    """Searches the aliases of all keys, since this one may point at another key than the spec's."""
    async for page in _LISTING.pages(ctx):
        for alias in page:
            if _LISTING.name_of(alias) == ctx.name:
                return dict(alias)
    return None


kind = AwsKind(
    api=Alias,
    service="kms",
    naming=Named(unique=True),
    address=lambda ctx: {"AliasName": f"alias/{ctx.name}"},
    grace=120,  # KMS documents a lag of up to several minutes.
    read=_read,
    not_found={"NotFoundException"},
    create=Create("create_alias"),
    update=[Patch("update_alias", ["targetKeyId"])],
    delete=Delete("delete_alias"),
    listing=_LISTING,
    batch=ByListing(),
)
