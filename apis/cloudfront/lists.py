"""CloudFront wraps each list in a structure with its length, which the provider works out."""

from typing import Annotated

from apis.markers import Clearable, Doc, Local
from apis.model import Model

Quantity = Annotated[int | None, Local, Doc("Not needed: the provider counts the items.")]


class Strings(Model):
    items: list[str] | None = None


class OptionalStrings(Model):
    items: Annotated[list[str] | None, Clearable([])] = None


class CountedStrings(OptionalStrings):
    quantity: Quantity = None
