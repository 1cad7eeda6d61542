"""`provider-aws kinds`."""

import typer

from provider_aws.cli.common import Groups, chosen_groups


def kinds(groups: Groups = None) -> None:
    """List every kind, with its API versions and AWS service."""
    from provider_aws.controllers.table import rows_of

    lines = [("KIND", "VERSIONS", "SERVICE")]
    for row in rows_of(chosen_groups(groups)):
        kind = row.load()
        lines.append((row.name, ",".join([row.version, *(each.name for each in kind.api.older)]), kind.service))
    widths = [max(len(line[column]) for line in lines) for column in range(2)]
    for name, versions, service in lines:
        typer.echo(f"{name:{widths[0]}}  {versions:{widths[1]}}  {service}")
