from apis.ram.resource_share import ResourceShare
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByListing,
    ByTag,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Patch,
    States,
    Tags,
)
from provider_aws.controllers.ram.resource_share import associations, permissions


def _own_shares(_: Context) -> Json:
    return {"resourceOwner": "SELF"}


def _given_token(ctx: Context) -> Json:
    """Not for a share that is made anew, where RAM would answer with the one that was deleted."""
    return {"clientToken": ctx.spec["clientToken"]} if ctx.spec.get("clientToken") and not ctx.name else {}


kind = AwsKind(
    api=ResourceShare,
    service="ram",
    naming=Assigned(ByTag()),
    id="resourceShareArn",
    read=Describe("get_resource_shares", "resourceShares[0]", params=_own_shares),
    not_found={"UnknownResourceException"},
    details=[*associations.DETAILS, permissions.DETAIL],
    derive={"permissionARNs": permissions.chosen},
    derive_status={"resourceShare": lambda ctx: ctx.item},
    health=States(
        "status",
        available={"ACTIVE"},
        creating={"PENDING"},
        deleting={"DELETING"},
        gone={"DELETED"},
        message="statusMessage",
    ),
    create=Create("create_resource_share", name="resourceShare.resourceShareArn", params=_given_token),
    update=[
        # External principals leave before they are forbidden, and join after they are allowed.
        associations.remove("principals", "resourceARNs"),
        Patch("update_resource_share", ["allowExternalPrincipals", "name"]),
        permissions.update,
        associations.add,
        associations.remove("sources"),  # Last, since a service principal must keep one.
    ],
    delete=Delete("delete_resource_share"),
    tags=Tags("tag_resource", "untag_resource"),
    listing=Listing(
        "get_resource_shares",
        "resourceShares",
        "resourceShareArn",
        params=_own_shares,
        # RAM mirrors resource policies as shares that cannot be changed.
        skip=lambda share: share.get("status") == "DELETED" or share.get("featureSet") == "CREATED_FROM_POLICY",
    ),
    batch=ByListing(),
)
