from apis.elasticloadbalancing.elb_attachment import ELBAttachment
from provider_aws.aws.declare import AwsKind, Context, Create, Delete, InSpec, Json, Listing, SharedReads, uses


def _attachments(page: Json) -> list[Json]:
    return [
        instance | {"LoadBalancerName": balancer.get("LoadBalancerName")}
        for balancer in page.get("LoadBalancerDescriptions", ())
        for instance in balancer.get("Instances", ())
    ]


@uses("describe_load_balancers", shape="Instance")
async def _read(ctx: Context) -> Json | None:
    if not (ctx.spec.get("elbName") and ctx.spec.get("instanceId")):
        return None
    page = await ctx.call("describe_load_balancers", LoadBalancerNames=[ctx.spec["elbName"]])
    return next((each for each in _attachments(page) if each.get("InstanceId") == ctx.spec["instanceId"]), None)


def _instance(ctx: Context) -> Json:
    return {"Instances": [{"InstanceId": ctx.spec.get("instanceId")}]}


kind = AwsKind(
    api=ELBAttachment,
    service="elb",
    naming=InSpec(),
    binding=True,
    read=_read,
    not_found={"LoadBalancerNotFound", "InvalidInstance"},
    create=Create("register_instances_with_load_balancer", params=_instance, fields=["instanceId"]),
    delete=Delete("deregister_instances_from_load_balancer", params=_instance),
    listing=Listing("describe_load_balancers", _attachments),
    batch=SharedReads(),
    permissions=["ec2:DescribeClassicLinkInstances", "ec2:DescribeInstances"],
)
