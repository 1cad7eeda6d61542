"""The base of every model, and the declaration of one kind's API."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

EXTERNAL_NAME_COLUMN = r".metadata.annotations.crossplane\.io/external-name"


class Model(BaseModel):
    """Attributes are spelled as in YAML, so that a field has one name in models, controllers and messages."""

    model_config = ConfigDict(defer_build=True, frozen=True, protected_namespaces=())


@dataclass(frozen=True, kw_only=True)
class OlderVersion:
    """A version that is served and not stored. Its models default to those of the stored version."""

    name: str
    deprecated: bool = True
    parameters: type[Model] | None = None
    observation: type[Model] | None = None
    columns: Mapping[str, str] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Api:
    kind: str
    doc: str
    parameters: type[Model]
    observation: type[Model]
    columns: Mapping[str, str] = field(default_factory=lambda: {"EXTERNAL-NAME": EXTERNAL_NAME_COLUMN})
    short_names: tuple[str, ...] = ()
    older: tuple[OlderVersion, ...] = ()
    parameters_required: bool = True
