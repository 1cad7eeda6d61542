"""Changes to an EBS volume, whether it stands alone or is an instance's."""

from provider_aws.aws.declare import Context, Failure, Json, Waiting
from provider_aws.controllers.ec2.shared import filters

CALLS = ("describe_volumes_modifications", "modify_volume")
_PERFORMANCE = ("Iops", "Throughput")


async def modify_volume(ctx: Context, volume: Json, wanted: Json) -> None:
    """Both are in AWS's spelling. AWS allows only a few modifications a day, so all of it goes in one."""
    changes = {member: value for member, value in wanted.items() if value not in (None, volume.get(member))}
    shrinks = changes.get("Size", volume["Size"]) < volume["Size"]
    if shrinks:
        del changes["Size"]
    if "VolumeType" in changes:  # A new type would start from its own defaults.
        changes |= {member: wanted.get(member) for member in _PERFORMANCE}
    if changes:
        await _wait_for_last_modification(ctx, volume["VolumeId"])
        await ctx.call("modify_volume", VolumeId=volume["VolumeId"], **changes)
    if shrinks:
        raise Failure(f"{volume['VolumeId']} has {volume['Size']} GiB, and AWS cannot shrink it to {wanted['Size']}")


async def _wait_for_last_modification(ctx: Context, volume_id: str) -> None:
    narrowed = filters(volume_id=volume_id)
    for each in await ctx.items("describe_volumes_modifications", "VolumesModifications", Filters=narrowed):
        if each["VolumeId"] == volume_id and each.get("ModificationState") in ("modifying", "optimizing"):
            raise Waiting(f"the last modification of {volume_id} is still {each['ModificationState']}")
