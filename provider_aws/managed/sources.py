"""Reads the text that a configuration points to."""

import os
from pathlib import Path

from provider_aws.managed.errors import Failure
from provider_aws.managed.identity import ConfigId
from provider_aws.managed.resource import Managed
from provider_aws.managed.world import World
from provider_aws.runtime.documents import Json


async def source_text(world: World, managed: Managed, config: ConfigId, sources: Json) -> str:
    """The text that a configuration's Secret, Environment or Filesystem source names."""
    source = sources["source"]
    name = {"Secret": "secretRef", "Environment": "env", "Filesystem": "fs"}[source]
    if not (place := sources.get(name)):
        raise Failure(f"{config} has the source {source} and no {name}")
    try:
        if source == "Secret":
            raw = await world.secret_value(managed.id, config.key.namespace, place, lasting=False)
        else:
            raw = os.environb[place["name"].encode()] if source == "Environment" else Path(place["path"]).read_bytes()
        return raw.decode("utf-8-sig")
    except KeyError:
        raise Failure(f"{config}: the environment variable {place['name']} is not set") from None
    except OSError as error:
        raise Failure(f"{config}: cannot read {place['path']}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise Failure(f"{config}: what its {name} names is not UTF-8 text") from None
