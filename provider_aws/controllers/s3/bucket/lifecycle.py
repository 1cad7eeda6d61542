"""Lifecycle rules."""

from provider_aws.aws.declare import Context, Json, value_at
from provider_aws.controllers.s3.bucket.settings import PutOrDelete, filter_of, rules_in_both_forms, setting

_PATH, _PUT, _MEMBER = "lifecycleConfiguration", "put_bucket_lifecycle_configuration", "LifecycleConfiguration"
_MINIMUM_SIZE, _KEPT_VERSIONS = "TransitionDefaultMinimumObjectSize", "NewerNoncurrentVersions"


def _rule(wanted: Json, rule: Json, present: Json) -> Json:
    """The spec has no fields for object sizes or versions to keep. Dropped, they would make a rule delete more."""
    limits = value_at(present, "Filter.And") or present.get("Filter") or {}
    rule["Filter"] = filter_of(wanted, {name: size for name, size in limits.items() if name.startswith("ObjectSize")})
    kept = value_at(present, f"NoncurrentVersionExpiration.{_KEPT_VERSIONS}")
    if kept and "NoncurrentVersionExpiration" in rule:
        rule["NoncurrentVersionExpiration"][_KEPT_VERSIONS] = kept
    if (expiration := rule.get("Expiration")) is not None:
        times = {name: expiration[name] for name in ("Date", "Days") if expiration.get(name)}
        rule["Expiration"] = times or {"ExpiredObjectDeleteMarker": expiration.get("ExpiredObjectDeleteMarker", False)}
    # The schema has no room for a transition after 0 days but to leave them out.
    for transition in rule.get("Transitions", ()):
        if "Date" not in transition:
            transition.setdefault("Days", 0)
    for transition in rule.get("NoncurrentVersionTransitions", ()):
        transition.setdefault("NoncurrentDays", 0)
    return rule


def _document(ctx: Context) -> Json:
    present = ctx.item.get(_PATH, {})
    by_id = {rule["ID"]: rule for rule in present.get("Rules", ()) if "ID" in rule}
    pairs = rules_in_both_forms(ctx, _PATH, _PUT, _MEMBER)
    rules = [_rule(wanted, rule, by_id.get(wanted.get("id"), {})) for wanted, rule in pairs]
    return {_MEMBER: {"Rules": rules}, _MINIMUM_SIZE: present.get(_MINIMUM_SIZE)}


DETAILS = (setting("get_bucket_lifecycle_configuration", _PATH, absent=["NoSuchLifecycleConfiguration"]),)
STEPS = (PutOrDelete(_PUT, _PATH, member=_MEMBER, delete="delete_bucket_lifecycle", params=_document),)
