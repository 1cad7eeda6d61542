from apis.iam.role_policy_attachment import RolePolicyAttachment
from provider_aws.aws.declare import (
    AwsKind,
    Context,
    Create,
    Delete,
    InSpec,
    Json,
    Listing,
    SharedReads,
    uses,
)


@uses("list_attached_role_policies", shape="AttachedPolicy")
async def _read(ctx: Context) -> Json | None:
    if not ctx.spec.get("roleName"):
        return None
    policies = await ctx.items("list_attached_role_policies", "AttachedPolicies", RoleName=ctx.spec["roleName"])
    return next((each for each in policies if each["PolicyArn"] == ctx.spec.get("policyArn")), None)


kind = AwsKind(
    api=RolePolicyAttachment,
    service="iam",
    naming=InSpec(),
    binding=True,
    read=_read,
    not_found={"NoSuchEntity"},
    create=Create("attach_role_policy"),
    delete=Delete("detach_role_policy"),
    listing=Listing("list_attached_role_policies", "AttachedPolicies", within=("iam/Role", "roleName")),
    batch=SharedReads(),
)
