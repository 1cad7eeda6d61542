"""The request that launches an instance."""

import base64

from provider_aws.aws.declare import Context, Json, search, uses
from provider_aws.controllers.ec2.instance import settings, volumes


def _user_data(ctx: Context) -> str | bytes | None:
    """The spec has base64, and the SDK encodes whatever it is given once more."""
    data = base64.b64decode(ctx.spec.get("userData", ""))
    try:
        return data.decode() or None
    except UnicodeDecodeError:  # It is compressed.
        return data


def _move_into_primary_interface(request: Json) -> None:
    """AWS refuses a subnet and groups beside interfaces, and late initialisation puts them there."""
    subnet, groups = request.pop("SubnetId", None), request.pop("SecurityGroupIds", None)
    for interface in request["NetworkInterfaces"]:
        if not interface.get("Groups"):
            interface.pop("Groups", None)
        if interface["DeviceIndex"] == 0 and "NetworkInterfaceId" not in interface:
            for member, value in (("SubnetId", subnet), ("Groups", groups)):
                if value:
                    interface.setdefault(member, value)


@uses("run_instances")
async def run(ctx: Context) -> str:
    request = ctx.create_request("run_instances") | {
        "MinCount": 1,
        "MaxCount": 1,
        "ClientToken": ctx.spec.get("clientToken") or ctx.token,
        "IamInstanceProfile": settings.wanted_profile(ctx),
        "UserData": _user_data(ctx),
    }
    if request.get("NetworkInterfaces"):
        _move_into_primary_interface(request)
    volumes.note_tags(ctx)
    return str(search("Instances[0].InstanceId", await ctx.call("run_instances", **request)) or "")
