"""What holds for every sort of RDS resource."""

from collections.abc import Callable

from provider_aws.aws.declare import Context, States, Tags, by_arn

BUSY_ERRORS = {"InvalidDBInstanceState", "InvalidDBClusterStateFault", "InvalidGlobalClusterStateFault"}

_SERVING_WHILE_BUSY = {
    "backing-up",
    "configuring-enhanced-monitoring",
    "configuring-iam-database-auth",
    "configuring-log-exports",
    "configuring-performance-insights",
    "modifying",
    "resetting-master-credentials",
}
_INTERRUPTED = {
    "backtracking",
    "converting-to-vpc",
    "failing-over",
    "maintenance",
    "migrating",
    "moving-to-vpc",
    "preparing-data-migration",
    "promoting",
    "rebooting",
    "renaming",
    "starting",
    "stopping",
    "storage-config-upgrade",
    "switching-over",
    "upgrading",
}


def states(member: str) -> States:
    return States(
        member,
        available={"available", "storage-initialization", "storage-optimization", *_SERVING_WHILE_BUSY},
        creating={"creating"},
        deleting={"deleting", "delete-precheck"},
        busy=_SERVING_WHILE_BUSY | _INTERRUPTED,
    )


def claim(resource_type: str) -> Callable[[Context], str]:
    """The same for all the kinds that can manage one resource, whose type is as in its ARN."""
    return lambda ctx: f"{ctx.region}/rds/{resource_type}/{ctx.name.lower()}"


def tags(arn: str, *, in_item: bool, field: str | None = "tags") -> Tags:
    listing = None if in_item else "list_tags_for_resource"
    return Tags("add_tags_to_resource", "remove_tags_from_resource", listing, by_arn("ResourceName", arn), field=field)


def major_version(engine: str, version: str) -> list[str]:
    return version.split(".")[: 1 if "postgres" in engine or "oracle" in engine else 2]
