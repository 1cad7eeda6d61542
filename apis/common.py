"""Structures that many kinds share."""

from typing import Annotated

from apis.markers import Doc, Local, OwnNamespace
from apis.model import Model

_REGION = Doc("The AWS region of the resource. It cannot change once the resource exists.")
_TAGS = Doc("Tags for the resource. Tags that somebody else set are left alone.")

Region = Annotated[str, Local, _REGION]
OptionalRegion = Annotated[str | None, Local, _REGION]


class Tag(Model):
    key: Annotated[str | None, Doc("The tag's key.")] = None
    value: Annotated[str | None, Doc("The tag's value.")] = None


TagList = Annotated[list[Tag] | None, _TAGS]
TagMap = Annotated[dict[str, str] | None, _TAGS]


class SecretReference(Model):
    name: Annotated[str, Doc("The Secret's name.")]
    namespace: Annotated[str, OwnNamespace, Doc("The Secret's namespace.")]


class SecretKeySelector(SecretReference):
    key: Annotated[str, Doc("The key in the Secret.")]


class Nothing(Model):
    """The observation of a kind that reports nothing."""
