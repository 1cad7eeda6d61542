"""Decides which differences may be acted on. The reconciler and `plan` share it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from provider_aws.managed.external import Difference, Remedy
from provider_aws.managed.names import APPROVE
from provider_aws.managed.policies import Policies
from provider_aws.managed.resource import Managed
from provider_aws.runtime.documents import digest, overlaps


@dataclass
class Verdict:
    update: list[Difference] = field(default_factory=list)
    move: list[Difference] = field(default_factory=list)
    impossible: list[Difference] = field(default_factory=list)
    held: list[Difference] = field(default_factory=list)
    forbidden: list[Difference] = field(default_factory=list)  # By the management policies.
    pending: list[Difference] = field(default_factory=list)

    def refusal(self) -> str:
        return "; ".join(f"spec.forProvider.{each.path} {each.why}" for each in self.impossible)

    def news(self) -> list[tuple[str, str]]:
        """A reason and a sentence for each sort of difference that there is, the gravest first."""
        approval = f'held since the take-over; edit the field, or set the annotation {APPROVE} to its path or "all"'
        sorts = (
            ("CannotChange", self.impossible, "cannot be changed"),
            ("Held", self.held, approval),
            ("Drifted", self.forbidden, "differs, and the management policies forbid the change"),
            ("Updating", self.update + self.move, "being updated"),
            ("Pending", self.pending, "pending in AWS"),
        )
        return [(reason, f"{paths_of(found)}: {text}") for reason, found, text in sorts if found]


def paths_of(differences: Iterable[Difference]) -> str:
    return ", ".join(each.path for each in differences)


def judge(managed: Managed, differences: list[Difference], policies: Policies, approve_all: bool) -> Verdict:
    """Keeps the record's held paths current too.

    What differs when we first see an object of the Go provider's may be an edit that it ignored for years.
    """
    record, verdict = managed.record, Verdict()
    if record.inherited:
        record.held = {each.path: digest(each.want) for each in differences if each.remedy is not Remedy.PENDING}
        record.inherited = False
    approved = [path.strip() for path in managed.annotations.get(APPROVE, "").split(",")]
    for difference in differences:
        is_approved = approve_all or "all" in approved or any(overlaps(path, difference.path) for path in approved)
        if difference.remedy is Remedy.PENDING:
            verdict.pending.append(difference)
        elif not is_approved and record.held.get(difference.path) == digest(difference.want):
            verdict.held.append(difference)
        elif not (policies.move if difference.remedy is Remedy.MOVE else policies.update):
            verdict.forbidden.append(difference)
        elif difference.remedy is Remedy.NONE:
            verdict.impossible.append(difference)
        else:
            (verdict.move if difference.remedy is Remedy.MOVE else verdict.update).append(difference)
    record.held = {each.path: record.held[each.path] for each in verdict.held}
    return verdict
