"""Fields that the parts of an API share."""

from typing import Annotated

from apis.markers import Clearable, Identity, Matches, Reference
from apis.model import Model


def _without_blanks(entries: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in entries.items() if value}


ApiId = Annotated[str | None, Identity, Reference("apigatewayv2/API")]
OptionalText = Annotated[str | None, Clearable("")]
TextMap = Annotated[dict[str, str] | None, Clearable({})]

BlankIsAbsent = Matches(lambda wanted, actual: _without_blanks(wanted) == _without_blanks(actual))
"""For a map from which an empty value removes the key."""


class ParameterConstraints(Model):
    required: bool | None = None


ParameterMap = Annotated[dict[str, ParameterConstraints] | None, Clearable({})]
