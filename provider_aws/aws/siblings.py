"""Other objects, for a kind that must leave alone what they own."""

from dataclasses import dataclass

from apis.fields import fields_of
from apis.model import Api
from provider_aws.managed.errors import Failure
from provider_aws.managed.references import resolve
from provider_aws.managed.resource import Managed
from provider_aws.managed.world import World
from provider_aws.runtime.documents import Json


@dataclass
class Sibling:
    """Another object, of any scope or shard."""

    name: str
    """Its external name."""
    spec: Json
    """Its `forProvider`, with references resolved as far as they can be."""
    recorded: Json
    """Its identity fields as its record has them, which differ from the spec while it moves."""
    unresolved: list[str]
    """The paths of the references that have no value yet."""
    account: str = ""
    """Where its record says that it lives. Empty until it has one."""


async def siblings(world: World, kind: str, api: Api) -> list[Sibling]:
    found = []
    for managed_type, store in await world.everywhere(kind):
        for obj in store.select({}):
            other = Managed(managed_type, obj)
            try:
                unresolved = [each.site.path for each in await resolve(world, other, fields_of(api.parameters))]
                at = other.record.at
                found.append(Sibling(other.name, other.spec, at.get("spec", {}), unresolved, at.get("account", "")))
            except Failure:  # Its record is damaged, and its spec is all that there is.
                found.append(Sibling(other.name, other.spec, {}, []))
    return found
