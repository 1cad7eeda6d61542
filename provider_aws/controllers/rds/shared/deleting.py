"""What guards the data when a database is deleted."""

from provider_aws.aws.declare import Context, Failure, Json
from provider_aws.controllers.rds.shared.spelling import asked, paths


def require_unprotected(ctx: Context) -> None:
    """The spec counts too, as AWS may have been too busy to take it."""
    if ctx.spec.get("deletionProtection", ctx.item.get("DeletionProtection")):
        raise Failure("deletion protection is on; to delete it, set spec.forProvider.deletionProtection to false")


def last_backups(ctx: Context, *, is_replica: bool = False) -> Json:
    """The members of a delete that say what is kept. AWS takes no final snapshot of a replica."""
    name, kept = (
        ctx.spec.get("finalDBSnapshotIdentifier"),
        {"DeleteAutomatedBackups": asked(ctx, "deleteAutomatedBackups")},
    )
    if asked(ctx, "skipFinalSnapshot") or (is_replica and not name):
        return kept | {"SkipFinalSnapshot": True}
    if not name:
        [skip] = paths(ctx.kind.api, "skipFinalSnapshot")
        raise Failure(f"set spec.forProvider.finalDBSnapshotIdentifier to keep the data, or {skip} to lose it")
    return kept | {"SkipFinalSnapshot": False, "FinalDBSnapshotIdentifier": name}
