"""The command line: a module per command. Each imports its machinery only when it runs, to keep start-up short."""

import typer

from provider_aws.cli import crds, kinds, run, sandbox

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.callback(invoke_without_command=True)(run.run)
for command in (crds.crds, kinds.kinds, sandbox.sandbox):
    app.command()(command)


def main() -> None:
    app(prog_name="provider-aws")
