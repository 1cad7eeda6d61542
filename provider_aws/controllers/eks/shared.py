from provider_aws.aws.declare import States, Tags, by_arn

NOT_FOUND = {"ResourceNotFoundException"}  # Said of a missing cluster's children too.
BUSY = {"ResourceInUseException"}
OF_CLUSTER = ("eks/Cluster", "clusterName")

HEALTH = States(
    "status",
    available={"ACTIVE", "UPDATING"},
    creating={"CREATING"},
    deleting={"DELETING"},
    busy={"UPDATING"},
    message="health.issues[0].message",
)


def eks_tags(arn: str) -> Tags:
    return Tags("tag_resource", "untag_resource", target=by_arn("resourceArn", arn))
