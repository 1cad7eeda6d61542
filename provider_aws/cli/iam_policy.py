"""`provider-aws iam-policy`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from provider_aws.cli.common import Files, Kinds, chosen_rows, declared_in, fail
from provider_aws.manifests.printing import one_line
from provider_aws.runtime.documents import Json

# From "IAM and AWS STS quotas". AWS raises these now and then, so they are advice and never an error.
_POLICIES_PER_ROLE, _MOST_POLICIES_PER_ROLE = 10, 20


def iam_policy(
    kinds: Kinds = None,
    files: Files = None,
    observe_only: Annotated[
        bool, typer.Option("--observe-only", help="Only the reads, as for plan and import.")
    ] = False,
    read_secrets: Annotated[
        bool, typer.Option("--read-secrets", help="Let what only observes read secret values and data too.")
    ] = False,
    force_delete: Annotated[
        bool, typer.Option("--force-delete", help="Also what emptying needs, even if no manifest asks for it.")
    ] = False,
    any_name: Annotated[
        bool, typer.Option("--any-name", help="Do not narrow resources to the names in the manifests.")
    ] = False,
    output_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write as many policies as IAM's limit on size needs, here.")
    ] = None,
) -> None:
    """Print the IAM policy that kinds, or the resources in manifests, need."""
    from provider_aws.controllers.table import row_named
    from provider_aws.planning.iam_needs import Options, policy_and_notes

    rows = chosen_rows(kinds) if kinds or not files else []
    declared = declared_in(files or [])
    objects = [(row_named(each.type.name), each.obj) for each in declared if each.type]
    queues = [queue for each in declared if (queue := each.obj.get("spec", {}).get("changeQueue"))]
    if not (rows or objects or queues):
        fail("the manifests hold no managed resource of this provider")
    options = Options(
        observe_only=observe_only, read_secrets=read_secrets, force_delete=force_delete, any_name=any_name
    )
    policy, notes = policy_and_notes([*((row, None) for row in rows), *objects], options, queues)
    notes += _write(policy, output_dir) if output_dir else _print(policy)
    for note in notes:
        typer.echo(one_line(note), err=True)


def _print(policy: Json) -> list[str]:
    from provider_aws.planning.iam.splitting import MANAGED_POLICY_LIMIT, size_of

    typer.echo(json.dumps(policy, indent=2))
    if (size := size_of(policy)) <= MANAGED_POLICY_LIMIT:
        return []
    advice = "--output-dir divides it among several"
    return [f"This policy has {size} characters, and a managed policy holds {MANAGED_POLICY_LIMIT}; {advice}."]


def _write(policy: Json, folder: Path) -> list[str]:
    from provider_aws.planning.iam.folder import write_policies

    try:
        files, removed = write_policies(policy, folder)
    except OSError as error:
        fail(f"cannot write to {folder}: {error.strerror or error}")
    for path in files:
        typer.echo(one_line(path))
    notes = [f"Removed {path}, which is no longer needed; detach its policy too." for path in removed]
    if len(files) > _POLICIES_PER_ROLE:
        quota = f"a role takes {_POLICIES_PER_ROLE} by default, and {_MOST_POLICIES_PER_ROLE} with a raised quota"
        advice = "Check your account's quota, or use fewer kinds, --any-name, or a role for each ProviderConfig"
        notes.append(f"These are {len(files)} policies; {quota}. {advice}.")
    return notes
