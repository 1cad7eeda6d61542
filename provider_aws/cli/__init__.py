"""The command line: a module per command. Each imports its machinery only when it runs, to keep start-up short."""

import sys

import typer

from provider_aws.cli import crds, iam_policy, import_, kinds, plan, run, sandbox

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.callback(invoke_without_command=True)(run.run)
for command in (plan.plan, import_.import_, iam_policy.iam_policy, crds.crds, kinds.kinds, sandbox.sandbox):
    app.command(command.__name__.rstrip("_").replace("_", "-"))(command)


def main() -> None:
    if sys.argv[1:2] == ["plan"]:
        typer.BadParameter.__base__.exit_code = 1  # type: ignore[union-attr]  # For a plan, 2 means changes.
    app(prog_name="provider-aws")
