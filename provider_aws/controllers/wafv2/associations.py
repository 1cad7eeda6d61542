"""The resources that a regional web ACL protects. WAF lists them one type at a time."""

from apis.wafv2.web_acl import WebACL
from provider_aws.aws.declare import Context, Failure, Json, uses
from provider_aws.controllers.wafv2.shared import summaries

FIELD = "associatedAWSResources"
_LIST = "list_resources_for_web_acl"
_NOTED_TYPES = "associatedTypes"
# By the service in a resource's ARN: WAF's name for the type, and its switch in regionalResourceTypeAssociation.
_TYPES = {
    "apigateway": ("API_GATEWAY", "enableApiGateway"),
    "apprunner": ("APP_RUNNER_SERVICE", "enabledAppRunnerService"),
    "appsync": ("APPSYNC", "enableAppsync"),
    "bedrock-agentcore": ("AGENTCORE_GATEWAY", None),
    "cognito-idp": ("COGNITO_USER_POOL", "enableCognitoUserPool"),
    "ec2": ("VERIFIED_ACCESS_INSTANCE", "enableVerifiedAccessInstance"),
    "elasticloadbalancing": ("APPLICATION_LOAD_BALANCER", "enableApplicationLoadBalancer"),
}
PERMISSIONS = [
    "apigateway:SetWebACL",
    "apprunner:AssociateWebAcl",
    "apprunner:DescribeWebAclForService",
    "apprunner:DisassociateWebAcl",
    "apprunner:ListAssociatedServicesForWebAcl",
    "appsync:AssociateWebACL",
    "appsync:DisassociateWebACL",
    "appsync:SetWebACL",
    "bedrock-agentcore:GatewayAssociateWebACL",
    "bedrock-agentcore:GatewayDisassociateWebACL",
    "cognito-idp:AssociateWebACL",
    "cognito-idp:DisassociateWebACL",
    "cognito-idp:ListResourcesForWebACL",
    "ec2:AssociateVerifiedAccessInstanceWebAcl",
    "ec2:DescribeVerifiedAccessInstanceWebAclAssociations",
    "ec2:DisassociateVerifiedAccessInstanceWebAcl",
    "elasticloadbalancing:CreateWebACLAssociation",
    "elasticloadbalancing:DeleteWebACLAssociation",
    "elasticloadbalancing:SetWebACL",
]


def _arns(values: Json) -> list[str]:
    return [each["resourceARN"] for each in values.get(FIELD, ()) if each.get("resourceARN")]


def _listed_types(ctx: Context) -> set[str]:
    return {
        name
        for service, (name, _) in _TYPES.items()
        if any(arn.split(":")[2:3] == [service] for arn in _arns(ctx.spec))
    }


async def _associated(ctx: Context, types: set[str]) -> list[str]:
    found = []
    for name in sorted(types) if ctx.spec["scope"] == "REGIONAL" else ():
        found += await ctx.items(_LIST, "ResourceArns", WebACLArn=ctx.item.get("ARN"), ResourceType=name)
    return found


@uses(_LIST, fields=[FIELD])
async def read(ctx: Context) -> Json:
    switches = {"enableApplicationLoadBalancer": True} | ctx.spec.get("regionalResourceTypeAssociation", {})
    types = {name for name, switch in _TYPES.values() if switches.get(switch)}
    # A type is still read after its last resource has left the spec, or that resource would stay associated.
    if others := _listed_types(ctx).union(ctx.notes.get(_NOTED_TYPES, ())) - types:
        ctx.notes[_NOTED_TYPES] = sorted(others)
    arns = await _associated(ctx, types | others)
    return {FIELD: [{"resourceARN": arn} for arn in arns]}


async def _rival_for(ctx: Context, arn: str) -> str | None:
    """The web ACL that protects the resource, if its object lists it too. The two would take it in turns."""
    owners = (each for each in await ctx.siblings("wafv2/WebACL", WebACL) if each.holds_claim)
    if not (names := {each.name for each in owners if arn in _arns(each.spec)} - {ctx.name}):
        return None
    types = _listed_types(ctx.but(spec={FIELD: [{"resourceARN": arn}]}))
    async for page in summaries(ctx, "REGIONAL"):
        for acl in page:
            if acl["Name"] in names and arn in await _associated(ctx.but(item=acl), types):
                return str(acl["Name"])
    return None


@uses("list_web_acls", _LIST, "associate_web_acl", "disassociate_web_acl", fields=[FIELD])
async def update(ctx: Context) -> None:
    """New ones first, so that a mistyped ARN does not cost the resource that it replaces its protection."""
    wanted, present = _arns(ctx.spec), _arns(ctx.state)
    refusals = []
    for arn in (arn for arn in wanted if arn not in present):
        if rival := await _rival_for(ctx, arn):
            refusals.append(f"the object of the web ACL {rival} lists {arn} too; remove it from one of them")
        else:
            await ctx.call("associate_web_acl", WebACLArn=ctx.item["ARN"], ResourceArn=arn)
    if refusals:
        raise Failure("; ".join(refusals))
    for arn in (arn for arn in present if arn not in wanted):
        await ctx.attempt("disassociate_web_acl", ctx.kind.not_found, ResourceArn=arn)


async def release(ctx: Context) -> None:
    """Before a deletion. A resource that the spec does not list keeps its protection, and WAF then refuses."""
    if ctx.ignores(FIELD):
        return
    for arn in await _associated(ctx, _listed_types(ctx)):
        if arn in _arns(ctx.spec):
            await ctx.attempt("disassociate_web_acl", ctx.kind.not_found, ResourceArn=arn)
