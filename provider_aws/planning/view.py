"""What `plan` and `import` read: files laid over a cluster, if there is one, and AWS with the user's own identity."""

import asyncio
import base64
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import NoReturn

from provider_aws.aws.engine.engine import Engine
from provider_aws.controllers.table import cloud_control_type, managed_types, row_named
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.cluster.seals import Seals, load_seals
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import ConfigId, ManagedType, ObjectId, config_id, kind_named
from provider_aws.managed.model.options import Options
from provider_aws.managed.model.resource import Managed
from provider_aws.planning.objects import Declared, applied_over
from provider_aws.runtime.discovery import Discovery
from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import Key, Kube, KubeError, Resource, key_of
from provider_aws.runtime.secrets import SECRETS, Secret, Secrets
from provider_aws.runtime.store import Store
from provider_aws.runtime.watch import fill

_LOCAL = {"source": "InjectedIdentity"}


@dataclass(frozen=True)
class Access:
    cluster: bool = False
    aws_endpoint: str | None = None
    namespace: str = Options.namespace
    protected: frozenset[str] = frozenset()  # As the provider's --protect flag has them.


def _refuse() -> NoReturn:
    raise PermissionError("nothing may be written here")


class ListedOnce:
    """The files over the cluster's objects. Each type is listed when it is first needed, and is not watched."""

    def __init__(self, kube: Kube | None, files: Sequence[Declared], pruned: Collection[ObjectId]) -> None:
        self.kube, self.discovery, self._pruned = kube, Discovery(kube) if kube else None, pruned
        self._files: dict[Resource, dict[Key, Declared]] = {}
        for each in files:
            self._files.setdefault(each.resource, {})[key_of(each.obj)] = each
        self._stores: dict[Resource, Store] = {}
        self._fills: dict[Resource, asyncio.Task[None]] = {}
        self._secrets: dict[Key, asyncio.Task[Secret | None]] = {}

    def cloud_control_types(self) -> list[ManagedType]:
        """Those that are installed, or that the files use."""
        resources = [*self._files, *(self.discovery.resources() if self.discovery else ())]
        return list(filter(None, map(cloud_control_type, resources)))

    def store(self, resource: Resource) -> Store:
        if resource not in self._stores:
            self._stores[resource] = Store(resource)
        return self._stores[resource]

    def serves(self, resource: Resource) -> bool:
        return not self.discovery or resource in self._files or self.discovery.serves(resource)

    async def is_installed(self, resource: Resource) -> bool:
        return self.serves(resource)

    async def until_synced(self, store: Store) -> None:
        if store.resource not in self._fills:
            self._fills[store.resource] = asyncio.create_task(self._fill(store))
        await self._fills[store.resource]

    async def secret(self, key: Key) -> Secret | None:
        if given := self._files.get(SECRETS, {}).get(key):
            texts = {name: base64.b64encode(text.encode()) for name, text in given.obj.get("stringData", {}).items()}
            try:
                return Secret.of(given.obj | {"data": given.obj.get("data", {}) | texts})
            except ValueError:
                raise Failure(f'the data of Secret "{key}" is not base64') from None
        if self.kube and key not in self._secrets:
            self._secrets[key] = asyncio.create_task(Secrets(self.kube).get(key))
        return await self._secrets[key] if self.kube else None

    async def _fill(self, store: Store) -> None:
        if self.kube and self.discovery and self.discovery.serves(store.resource):
            await fill(self.kube, store)
            kind = kind_named(store.resource.api_version, store.resource.kind)
            for pruned in (each for each in self._pruned if kind and each.type == kind.name):
                store.remove(pruned.key)
        for key, each in self._files.get(store.resource, {}).items():
            live, parameters = store.get(key), row_named(each.type.name).schema.parameters if each.type else None
            overwrite(store, applied_over(live, each.obj, parameters) if live else each.obj)


def overwrite(store: Store, obj: Json) -> None:
    """With no version, it wins over what the store holds."""
    store.put(obj | {"metadata": obj["metadata"] | {"resourceVersion": "0"}})


class View(Cluster):
    def __init__(self, source: ListedOnce, access: Access, seals: Seals) -> None:
        options = Options(
            namespace=access.namespace,
            allow_cross_namespace=True,
            outside_pod=True,
            planning=True,
            has_cluster=access.cluster,
            protected=access.protected,
        )
        super().__init__([*managed_types(), *source.cloud_control_types()], source, source.secret, options, seals)
        self.source, self._access = source, access

    async def assumed_config(self, managed: Managed) -> ConfigId | None:
        """Its configuration, if nothing shows that the user's identity, which stands in for it, is of its account."""
        if self._access.cluster:
            return None
        config = config_id(managed.obj["spec"].get("providerConfigRef"), managed.id.namespace)
        if not (found := await self.read(*config)):
            return config
        sources = found["spec"]["credentials"]
        secret = sources.get("secretRef") if sources["source"] == "Secret" else None
        return config if secret and not await self._has(config.key.namespace, secret) else None

    async def config(self, managed: Managed, config: ConfigId) -> Json:
        """The pod's identity, variables and files are not here, so the user's own identity stands in for them."""
        found = await (super().config(managed, config) if self._access.cluster else self.read(*config))
        spec = found["spec"] if found else {"credentials": _LOCAL}
        sources: Json = spec["credentials"]
        secret = sources.get("secretRef") if sources["source"] == "Secret" else None
        if not (secret and (self._access.cluster or await self._has(config.key.namespace, secret))):
            spec = spec | {"credentials": _LOCAL, "assumeRoleWithWebIdentity": None}
        if url := self._access.aws_endpoint:
            spec = spec | {"endpoint": {"hostnameImmutable": True, "url": {"type": "Static", "static": url}}}
        return {"spec": spec}

    async def secret_value(self, reader: ObjectId, home: str, selector: Json, lasting: bool = True) -> bytes:
        if self._access.cluster or await self._has(home, selector):
            return await super().secret_value(reader, home, selector, lasting)
        return b"(a Secret that is not among the files)"

    async def _has(self, home: str, reference: Json) -> bool:
        return await self.source.secret(self.secret_key(home, reference)) is not None


@asynccontextmanager
async def open_view(
    access: Access, files: Sequence[Declared] = (), pruned: Collection[ObjectId] = ()
) -> AsyncIterator[tuple[View, Engine]]:
    """The `pruned` objects are left out of the cluster. Raises NoClusterError or KubeError if that cannot be used."""
    async with AsyncExitStack() as stack:
        kube = await Kube.connect() if access.cluster else None
        source = ListedOnce(kube, files, pruned)
        if kube and source.discovery:
            stack.push_async_callback(kube.close)
            kube.before_write = _refuse
            try:
                await source.discovery.refresh()
            except KubeError as error:
                raise KubeError(error.status, f"{error}; to do without a cluster, give --no-cluster") from None
        view = View(source, access, await load_seals(kube, access.namespace, may_create=False) if kube else Seals())
        engine = Engine(view, secrets=None, before_write=_refuse)
        stack.push_async_callback(engine.accounts.close)
        yield view, engine
