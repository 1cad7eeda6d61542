"""From the kinds and manifests that were asked for to one policy, and what its reader should know of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from provider_aws.controllers.rows import Row
from provider_aws.managed.model.names import FORCE_DELETE
from provider_aws.planning.iam.narrowing import narrowed
from provider_aws.planning.iam.scopes import SCOPES
from provider_aws.planning.iam_policy import IMPORT_ACTIONS, PASS_ROLE, Grants
from provider_aws.runtime.documents import Json

_MOST_NAMED = 8


@dataclass(frozen=True, kw_only=True)
class Options:
    observe_only: bool = False
    read_secrets: bool = False
    force_delete: bool = False
    any_name: bool = False


def policy_and_notes(
    wanted: Iterable[tuple[Row, Json | None]], options: Options, change_queues: Iterable[Json] = ()
) -> tuple[Json, list[str]]:
    """A kind that comes with no object stands for all of its resources."""
    grants = Grants()
    unnamed, unlimited, blind, withheld = set[str](), set[str](), set[str](), set[str]()
    for row, obj in wanted:
        names = narrowed(row, obj) if obj and not options.any_name else None
        if names is not None and len(names) < len(SCOPES.get(row.name, ())):
            unnamed.add(row.name)
        if options.observe_only or (obj and _only_observes(obj)):
            if actions := grants.observe(row.schema, names, options.read_secrets):
                blind.add(row.name)
                withheld |= actions
            continue
        if not grants.manage(row.schema, names, row.cfn_type if row.is_cloud_control else None):
            unlimited.add(row.name)
        if options.force_delete or (obj and obj["metadata"].get("annotations", {}).get(FORCE_DELETE) == "true"):
            grants.empty(row.schema, names)
    if options.observe_only:
        grants.allow(IMPORT_ACTIONS)
    for queue in () if options.observe_only else change_queues:
        account_and_name = ":".join(queue["url"].rstrip("/").split("/")[-2:])
        grants.allow_on(f"arn:*:sqs:{queue['region']}:{account_and_name}", "sqs:ReceiveMessage", "sqs:DeleteMessage")
        grants.allow_on("arn:*:events:*:*:event-bus/default", "events:UntagResource")
    notes = []
    if unnamed:
        notes.append(f"Not every name is known for {_listed(unnamed)}, so their actions are allowed on any resource.")
    if unlimited:
        notes.append(f"{PASS_ROLE} is allowed for any service, since the one for {_listed(unlimited)} is not known.")
    if withheld := {action for action in withheld if not grants.is_open(action)}:
        reason = f"{_listed(blind)} may need {_listed(withheld)}"
        notes.append(f"Observers may not read secret values or data without --read-secrets: {reason}.")
    return grants.policy(), notes


def _only_observes(obj: Json) -> bool:
    """Late initialisation writes to the object alone."""
    return set(obj["spec"].get("managementPolicies") or ()) - {"LateInitialize"} == {"Observe"}


def _listed(names: set[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(sorted(names)[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
