"""What IAM's kinds have in common."""

from provider_aws.aws.declare import Context, Json, Put

NOT_FOUND = frozenset({"NoSuchEntity"})


def name_in_any_case(ctx: Context) -> str:
    """A `claim`: IAM's names ignore case."""
    return f"iam/{ctx.kind.api.kind}/{ctx.name.lower()}"


def largest_pages(_: Context) -> Json:
    return {"MaxItems": 1000}


def boundary_if_any(ctx: Context) -> Json:
    """An empty one means none, and IAM refuses it."""
    return {"PermissionsBoundary": ctx.spec.get("permissionsBoundary") or None}


def boundary_step(holder: str) -> Put:
    return Put(
        f"put_{holder}_permissions_boundary",
        "permissionsBoundary",
        member="PermissionsBoundary",
        delete=f"delete_{holder}_permissions_boundary",
    )
