import re

from apis.secretsmanager.secret import Secret
from provider_aws.aws.declare import (
    AwsKind,
    ByListing,
    Constraint,
    Context,
    Describe,
    Detail,
    Health,
    Json,
    Listing,
    Patch,
    Phase,
    Put,
    Tags,
    excludes,
    uses,
)
from provider_aws.controllers.secretsmanager.secret import replicas, rotation, value


def _health(ctx: Context) -> Health:
    if ctx.item.get("DeletedDate"):
        return Health(
            Phase.UNAVAILABLE, "it is scheduled for deletion; restore it in AWS to go on", pending_deletion=True
        )
    return Health()


def _claim(ctx: Context) -> str:
    """An ARN ends in the name and six random characters."""
    name = re.sub(r"^arn:.*?:secret:(.*)-\w{6}$", r"\1", ctx.name)
    return f"{ctx.region}/secretsmanager/Secret/{name}"


def _is_managed_elsewhere(secret: Json) -> bool:
    """It is another service's, or a replica."""
    primary = secret.get("PrimaryRegion")
    return bool(secret.get("OwningService") or (primary and f":{primary}:" not in secret.get("ARN", "")))


@uses("create_secret", fields=value.FIELDS)
async def _create(ctx: Context) -> None:
    request = ctx.create_request("create_secret") | await value.value_member(ctx)
    request |= replicas.members(ctx, "create_secret", ctx.spec.get("addReplicaRegions", []))
    await ctx.call("create_secret", **request)


@uses("remove_regions_from_replication", "delete_secret")
async def _delete(ctx: Context) -> None:
    await replicas.remove(ctx, replicas.regions(ctx))
    await ctx.call(
        "delete_secret",
        SecretId=ctx.name,
        RecoveryWindowInDays=ctx.spec.get("recoveryWindowInDays") or None,
        ForceDeleteWithoutRecovery=ctx.spec.get("forceDeleteWithoutRecovery") or None,
    )


kind = AwsKind(
    api=Secret,
    service="secretsmanager",
    id=("SecretId", "Name"),
    claim=_claim,
    read=Describe("describe_secret"),
    not_found={"ResourceNotFoundException"},
    details=[
        Detail("get_resource_policy", "ResourcePolicy", into="ResourcePolicy", fields=["resourcePolicy"]),
        value.compare,
    ],
    derive={"addReplicaRegions": replicas.in_aws, **rotation.IN_AWS, **value.IN_AWS},
    wanted=rotation.WANTED,
    health=_health,
    constraints=[
        *value.CONSTRAINTS,
        *rotation.CONSTRAINTS,
        # AWS would refuse these only after the replicas are gone.
        excludes("forceDeleteWithoutRecovery", "recoveryWindowInDays", at="delete"),
        Constraint(
            "recoveryWindowInDays",
            lambda ctx: not 7 <= (ctx.spec.get("recoveryWindowInDays") or 30) <= 30,
            "must be from 7 to 30",
            at="delete",
        ),
    ],
    create=_create,
    revising={"put_secret_value"},
    update=[
        Patch("update_secret", ["description", "kmsKeyID"]),
        Put("put_resource_policy", "resourcePolicy", member="ResourcePolicy", delete="delete_resource_policy"),
        value.update,
        replicas.update,
        rotation.update,  # After the value, which is not written once rotation is on.
    ],
    delete=_delete,
    tags=Tags("tag_resource", "untag_resource"),
    listing=Listing(
        "list_secrets", "SecretList", "Name", params=lambda _: {"MaxResults": 100}, skip=_is_managed_elsewhere
    ),
    batch=ByListing(omits=["addReplicaRegions", "replicationStatus"]),
    # For a customer managed KMS key, and for the function that rotates the secret.
    permissions=["kms:Decrypt", "kms:Encrypt", "kms:GenerateDataKey", "lambda:InvokeFunction"],
)
