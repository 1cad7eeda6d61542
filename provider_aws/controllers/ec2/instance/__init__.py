from apis.ec2.instance import Instance
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByFilter,
    ByTag,
    Delete,
    Describe,
    Ec2Tags,
    Json,
    Listing,
    States,
    search,
)
from provider_aws.controllers.ec2.instance import interfaces, launch, settings, stopping, volumes
from provider_aws.controllers.ec2.shared import GRACE


def _is_not_its_own(instance: Json) -> bool:
    """It has gone, or a group, a fleet or a service looks after it."""
    owners = "Operator.Managed || Tags[?Key == 'aws:autoscaling:groupName' || Key == 'aws:ec2:fleet-id']"
    return search("State.Name", instance) in ("shutting-down", "terminated") or bool(search(owners, instance))


kind = AwsKind(
    api=Instance,
    service="ec2",
    naming=Assigned(ByTag(), repeat=True),
    id="InstanceId",
    grace=GRACE,
    read=Describe("describe_instances", "Reservations[0].Instances[0]"),
    not_found={"InvalidInstanceID.NotFound"},
    details=[*settings.DETAILS, volumes.read],
    derive={
        "blockDeviceMappings": volumes.present,
        "iamInstanceProfile": settings.profile,
        "instanceType": stopping.present_type,
        "ipv6AddressCount": lambda ctx: len(interfaces.primary(ctx).get("Ipv6Addresses", ())),
        "ipv6Addresses": lambda ctx: interfaces.primary(ctx).get("Ipv6Addresses"),
        "networkInterfaces": interfaces.present,
        "securityGroupIds": interfaces.present_groups,
    },
    wanted={"instanceType": stopping.wanted_type, "securityGroupIds": interfaces.wanted_groups},
    health=States(
        "State.Name",
        available={"running"},
        creating={"pending"},
        deleting={"shutting-down"},
        busy={"stopping"},
        gone={"terminated"},
        message="StateReason.Message",
    ),
    create=launch.run,
    update=[
        stopping.change_and_start,
        *settings.STEPS,
        interfaces.update_primary,
        interfaces.update_listed,
        volumes.retag,
        volumes.update,
        stopping.stop,
    ],
    busy_errors={"IncorrectInstanceState"},
    before_delete=["disableAPITermination"],
    delete=Delete("terminate_instances"),
    tags=Ec2Tags("instance"),
    listing=Listing("describe_instances", "Reservations[].Instances[]", "InstanceId", skip=_is_not_its_own),
    batch=ByFilter("instance-id"),
    permissions=["iam:PassRole"],
)
