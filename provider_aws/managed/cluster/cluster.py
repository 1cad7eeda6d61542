"""Everything in Kubernetes that a reconcile may read besides its own object. `plan` fills one from files."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from fnmatch import fnmatchcase
from itertools import compress
from typing import Protocol

from provider_aws.managed.cluster.index import Index
from provider_aws.managed.cluster.ownership import Owners
from provider_aws.managed.cluster.seals import Seals
from provider_aws.managed.cluster.waits import Waits
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import CONFIG_RESOURCES, ConfigId, ManagedType, ObjectId
from provider_aws.managed.model.options import Options
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import Key, Resource
from provider_aws.runtime.secrets import Secret
from provider_aws.runtime.store import Store


class Source(Protocol):
    def store(self, resource: Resource) -> Store: ...

    async def is_installed(self, resource: Resource) -> bool: ...

    async def until_synced(self, store: Store) -> None:
        """Raises a Failure if that takes too long."""


def admits(config: Json, namespace: str) -> bool:
    patterns = config["spec"].get("allowedNamespaces")
    return patterns is None or any(fnmatchcase(namespace, pattern) for pattern in patterns)


class Cluster:
    def __init__(
        self,
        types: Iterable[ManagedType],
        source: Source,
        read_secret: Callable[[Key], Awaitable[Secret | None]],
        options: Options,
        seals: Seals,
    ) -> None:
        self.options = options
        self.types = {(each.name, each.resource.namespaced): each for each in types}
        self.waits = Waits()
        self.index = Index(self.waits, seals, options.allow_cross_namespace)
        self.owners, self.seals = Owners(self.index, seals), seals
        self._source, self._read_secret = source, read_secret
        self._indexed: set[ManagedType] = set()
        self._synced_families: set[str] = set()

    def add_type(self, managed_type: ManagedType) -> None:
        self.types[managed_type.name, managed_type.resource.namespaced] = managed_type
        self._synced_families.discard(managed_type.family)

    def watch(self, managed_type: ManagedType) -> Store:
        store = self._source.store(managed_type.resource)
        if managed_type not in self._indexed:
            self._indexed.add(managed_type)
            store.listen(lambda key, obj: self.index.update(ObjectId(managed_type.name, *key), obj))
        return store

    async def objects(self, name: str, namespaced: bool) -> Store:
        managed_type = self.types.get((name, namespaced))
        if managed_type is None or not await self._source.is_installed(managed_type.resource):
            raise Failure(f"the kind {name} is not installed")
        store = self.watch(managed_type)
        await self._source.until_synced(store)
        return store

    async def everywhere(self, name: str) -> list[tuple[ManagedType, Store]]:
        """The objects of a kind in each scope that is installed."""
        found = [self.types.get((name, namespaced)) for namespaced in (False, True)]
        served = await self._installed([each for each in found if each])
        return [(each, await self.objects(name, each.resource.namespaced)) for each in served]

    async def all_of_scope(self, namespaced: bool) -> list[tuple[ManagedType, Store]]:
        """Every installed kind, also those that another shard reconciles."""
        types = [each for each in self.types.values() if each.resource.namespaced == namespaced]
        found = [(each, self.watch(each)) for each in await self._installed(types)]
        for _, store in found:
            await self._source.until_synced(store)
        return found

    async def sync_family(self, family: str) -> None:
        """No claim can be judged until every object that might hold it has been listed."""
        while family not in self._synced_families:
            known = len(self.types)
            # A kind that is not installed yet is watched too, from when it is.
            stores = {each: self.watch(each) for each in self.types.values() if each.family == family}
            for installed in await self._installed(list(stores)):
                await self._source.until_synced(stores[installed])
            if len(self.types) == known:  # Otherwise a kind was added meanwhile, perhaps to this family.
                self._synced_families.add(family)

    async def _installed(self, types: list[ManagedType]) -> list[ManagedType]:
        answers = await asyncio.gather(*(self._source.is_installed(each.resource) for each in types))
        return list(compress(types, answers))

    async def read(self, resource: Resource, key: Key) -> Json | None:
        if not await self._source.is_installed(resource):
            return None
        store = self._source.store(resource)
        await self._source.until_synced(store)
        return store.get(key)

    async def config(self, managed: Managed, config: ConfigId) -> Json:
        kind = (managed.obj["spec"].get("providerConfigRef") or {}).get("kind")
        if kind not in (None, *(resource.kind for resource in CONFIG_RESOURCES)):
            raise Failure(f'providerConfigRef.kind is "{kind}", and must be ProviderConfig or ClusterProviderConfig')
        self.waits.add(managed.id, config)
        found = await self.read(config.resource, config.key)
        if found is None:
            raise Failure(f"cannot get referenced {config}: not found")
        if not admits(found, managed.id.namespace):
            raise Failure(f'{config} does not list the namespace "{managed.id.namespace}" in allowedNamespaces')
        return found

    def namespace_for(self, home: str, named: str | None) -> str:
        """The namespace that an object of `home` reaches by naming one. Cluster-scoped objects reach all."""
        if home and named and named != home and not self.options.allow_cross_namespace:
            raise Failure(
                f'an object in namespace "{home}" may not use namespace "{named}"'
                " unless the provider runs with --allow-cross-namespace"
            )
        return named or home

    def secret_key(self, home: str, reference: Json) -> Key:
        key = Key(self.namespace_for(home, reference.get("namespace")), reference["name"])
        if not (key.namespace and key.name):
            raise Failure("a reference to a Secret needs a name and a namespace")
        return key

    async def secret(self, reader: ObjectId, key: Key, lasting: bool = True) -> Secret | None:
        self.waits.add(reader, key, lasting)
        return await self._read_secret(key)

    async def own_secret(self, key: Key) -> Secret | None:
        """One that the provider itself writes, so that a change to it wakes nobody."""
        return await self._read_secret(key)

    async def secret_value(self, reader: ObjectId, home: str, selector: Json, lasting: bool = True) -> bytes:
        key = self.secret_key(home, selector)
        secret = await self.secret(reader, key, lasting)
        if secret is None:
            raise Failure(f'Secret "{key}" does not exist')
        if selector["key"] not in secret.data:
            raise Failure(f'Secret "{key}" has no key "{selector["key"]}"')
        return secret.data[selector["key"]]
