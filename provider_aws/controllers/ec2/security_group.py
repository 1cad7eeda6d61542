from functools import partial

from apis.ec2.rules import Permission, Rule, description_of, rules_of
from apis.ec2.security_group import SecurityGroup
from provider_aws.aws.declare import (
    IGNORE,
    Assigned,
    AwsError,
    AwsKind,
    ByFilter,
    Context,
    Create,
    Describe,
    Detail,
    Ec2Tags,
    Failure,
    Function,
    Listing,
    from_aws,
    search,
    to_aws,
    uses,
)
from provider_aws.controllers.ec2.security_group_rule import held_by_objects, rules_that_objects_may_own
from provider_aws.controllers.ec2.shared import GRACE, filters

_OPEN_EGRESS = {Rule("-1", -1, -1, "0.0.0.0/0"), Rule("-1", -1, -1, "::/0")}
_IGNORED_BY = {"ingress": "ignoreIngress", "egress": "ignoreEgress"}
_CLOSING = "closingEgress"


async def _ids_named(ctx: Context, name: str, vpc: str) -> list[str]:
    narrowed = filters(group_name=name, vpc_id=vpc)
    groups = await ctx.items("describe_security_groups", "SecurityGroups", Filters=narrowed)
    # The filter treats * and ? as wildcards, so the names are compared again here.
    return [each["GroupId"] for each in groups if (each["GroupName"].lower(), each.get("VpcId")) == (name.lower(), vpc)]


@uses("describe_security_groups", "describe_vpcs")
async def _find(ctx: Context) -> list[str]:
    vpcs = [ctx.spec["vpcId"]] if ctx.spec.get("vpcId") else None
    vpcs = vpcs or await ctx.items("describe_vpcs", "Vpcs[?IsDefault].VpcId", Filters=filters(is_default="true"))
    return [found for vpc in vpcs for found in await _ids_named(ctx, ctx.spec["groupName"], vpc)]


def _present(ctx: Context, direction: str) -> list[Permission]:
    member = "IpPermissions" if direction == "ingress" else "IpPermissionsEgress"
    return list(from_aws(ctx.kind.parameters.at(direction), ctx.item.get(member, [])))


async def _own_rules(direction: str, ctx: Context) -> list[Permission]:
    """The rules to compare with the spec. One that the spec lacks is left out if a SecurityGroupRule may own it."""
    permissions = _present(ctx, direction)
    present = rules_of(permissions)
    unlisted = present.keys() - rules_of(ctx.spec.get(direction)).keys()
    if ctx.spec.get(_IGNORED_BY[direction]):
        unlisted = present.keys() & _OPEN_EGRESS if direction == "egress" and _is_closing(ctx) else set()
    theirs = await rules_that_objects_may_own(ctx, direction, unlisted) if unlisted else ()
    return [each for rule, each in present.items() if rule not in theirs] if theirs else permissions


def _is_closing(ctx: Context) -> bool:
    return ctx.is_new or bool(ctx.notes.get(_CLOSING))


async def _wanted(direction: str, ctx: Context) -> object:
    if ctx.spec.get(_IGNORED_BY[direction]):
        return _without_open_egress(ctx) if direction == "egress" else IGNORE
    permissions = list(rules_of(ctx.spec.get(direction)).values())
    for permission in permissions:
        for pair in permission.get("userIdGroupPairs", ()):
            if not pair.get("groupId"):  # AWS reports only ids, so a group's name is looked up.
                found = await _ids_named(ctx, pair.get("groupName", ""), pair.get("vpcId") or ctx.item["VpcId"])
                if not found:
                    raise Failure(f'{direction}: there is no security group named "{pair.get("groupName", "")}"')
                permission["userIdGroupPairs"] = [
                    {k: v for k, v in pair.items() if k != "groupName"} | {"groupId": found[0]}
                ]
    return permissions


def _without_open_egress(ctx: Context) -> object:
    """AWS gives a new group a rule that allows all outbound traffic. It is removed even with ignoreEgress."""
    present = rules_of(ctx.state.get("egress"))
    if _is_closing(ctx) and present.keys() & _OPEN_EGRESS:
        ctx.notes[_CLOSING] = True
        return [permission for rule, permission in present.items() if rule not in _OPEN_EGRESS]
    ctx.notes.pop(_CLOSING, None)
    return IGNORE


async def _send(ctx: Context, call: str, permissions: list[Permission]) -> None:
    if permissions:
        rules = to_aws(ctx.kind.parameters.at("ingress"), permissions, ctx.shape(call, "IpPermissions"))
        await ctx.call(call, GroupId=ctx.name, IpPermissions=rules)


def _update_rules(direction: str) -> Function:
    authorize, revoke = f"authorize_security_group_{direction}", f"revoke_security_group_{direction}"
    describe = f"update_security_group_rule_descriptions_{direction}"

    @uses(authorize, revoke, describe, fields=[direction])
    async def update(ctx: Context) -> None:
        want, have = rules_of(ctx.spec.get(direction)), rules_of(ctx.state.get(direction))
        added, removed = [want[r] for r in want if r not in have], [have[r] for r in have if r not in want]
        try:  # Adding first leaves no gap in the traffic that both rules allow.
            await _send(ctx, authorize, added)
            added = []
        except AwsError as error:
            if error.code != "RulesPerSecurityGroupLimitExceeded" or not removed:
                raise
        await _send(ctx, revoke, removed)
        await _send(ctx, authorize, added)
        reworded = [r for r in want if r in have and description_of(want[r]) != description_of(have[r])]
        if reworded and (contested := await held_by_objects(ctx, direction) & set(reworded)):
            raise Failure(
                f"a SecurityGroupRule object holds the rule for {min(contested).source} too; remove one of the two"
            )
        await _send(ctx, describe, [want[r] for r in reworded])

    return update


@uses(
    "delete_security_group",
    "describe_network_interfaces",
    "revoke_security_group_ingress",
    "revoke_security_group_egress",
)
async def _delete(ctx: Context) -> None:
    try:
        await ctx.call("delete_security_group", GroupId=ctx.name)
    except AwsError as error:
        if error.code == "DependencyViolation" and not await _is_attached(ctx):
            # Groups whose rules refer to each other cannot be deleted until those rules are revoked.
            for direction in ("ingress", "egress"):
                naming = [each for each in rules_of(_present(ctx, direction)).values() if "userIdGroupPairs" in each]
                await _send(ctx, f"revoke_security_group_{direction}", naming)
        raise


async def _is_attached(ctx: Context) -> bool:
    return bool(await ctx.items("describe_network_interfaces", "NetworkInterfaces", Filters=filters(group_id=ctx.name)))


kind = AwsKind(
    api=SecurityGroup,
    service="ec2",
    naming=Assigned(_find, adopt=True, unique_by="groupName"),
    id="GroupId",
    grace=GRACE,
    read=Describe("describe_security_groups", "SecurityGroups[0]"),
    not_found={"InvalidGroup.NotFound"},
    details=[
        Detail(
            "describe_security_group_rules",
            "SecurityGroupRules",
            into="Rules",
            status=["ingressRules", "egressRules"],
            params=lambda ctx: {"Filters": filters(group_id=ctx.name)},
        )
    ],
    derive={direction: partial(_own_rules, direction) for direction in _IGNORED_BY},
    derive_status={
        "ingressRules": lambda ctx: search(
            "sort_by(Rules[?SecurityGroupRuleId && !IsEgress] || `[]`, &SecurityGroupRuleId)", ctx.item
        ),
        "egressRules": lambda ctx: search(
            "sort_by(Rules[?SecurityGroupRuleId && IsEgress] || `[]`, &SecurityGroupRuleId)", ctx.item
        ),
    },
    wanted={direction: partial(_wanted, direction) for direction in ("ingress", "egress")},
    create=Create("create_security_group", name="GroupId"),
    update=[_update_rules("ingress"), _update_rules("egress")],
    delete=_delete,
    tags=Ec2Tags("security-group"),
    listing=Listing(
        "describe_security_groups", "SecurityGroups", "GroupId", skip=lambda group: group["GroupName"] == "default"
    ),
    batch=ByFilter("group-id"),
)
