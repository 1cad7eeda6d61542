"""What the commands share."""

from collections.abc import Callable
from typing import Annotated, NoReturn, TypeVar

import typer

from provider_aws.runtime.durations import parse_duration

Value = TypeVar("Value")

Groups = Annotated[str | None, typer.Option(metavar="GROUP,...", help="Only these API groups, such as ec2,iam.")]


def parsed(flag: str, parse: Callable[[str], Value], text: str) -> Value:
    try:
        return parse(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def seconds(flag: str, text: str) -> float:
    return parsed(flag, parse_duration, text)


def chosen_groups(text: str | None) -> frozenset[str] | None:
    from provider_aws.controllers.table import parse_groups

    return parsed("--groups", parse_groups, text) if text else None


def fail(message: object) -> NoReturn:
    typer.echo(f"provider-aws: {message}", err=True)
    raise typer.Exit(1)
