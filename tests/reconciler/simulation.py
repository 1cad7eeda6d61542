"""The real controller, reconciler and caches, between a fake API server and a fake cloud."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.cluster.connection import Publisher
from provider_aws.managed.cluster.seals import Seals
from provider_aws.managed.controller import Controller
from provider_aws.managed.model import names
from provider_aws.managed.model.conditions import condition_of
from provider_aws.managed.model.identity import ManagedType
from provider_aws.managed.model.options import Options
from provider_aws.managed.reconcile.reconciliation import Services
from provider_aws.runtime.documents import clone
from provider_aws.runtime.kube import Key, Resource
from provider_aws.runtime.manager import Manager
from provider_aws.runtime.store import Store
from tests.harness.virtual_time import now
from tests.reconciler.fake_api import FakeApi, FakeSecrets
from tests.reconciler.fake_cloud import KIND, FakeCloud

THING = ManagedType(KIND, Resource("test.aws.crossplane.io", "v1", "Thing", "things"), "test")
MINUTE, HOUR = 60, 3600


def clock():
    return 1_800_000_000 + now()


def key(name):
    return Key(*name.rpartition("/")[::2])


async def _yes(*_):
    return True


async def _nothing(*_):
    return None


class Simulation:
    def __init__(self, **options):
        """Among the options may be `namespaced`, `holds_data` and `outlives_users`. A name may then be `ns/name`."""
        resource = replace(THING.resource, namespaced=options.pop("namespaced", False))
        marks = {name: options.pop(name, False) for name in ("holds_data", "outlives_users")}
        self.type, self.seals = replace(THING, resource=resource, **marks), Seals(b"key", clock() - 1)
        self.api, self.secrets, self.cloud = FakeApi(resource, clock), FakeSecrets(), FakeCloud()
        self._options = Options(**options)
        self._start()

    def _start(self):
        self.manager, cache = Manager(self.api), Store(self.type.resource)
        self.api.cache = cache
        for obj in self.api.objects.values():
            cache.put(clone(obj))
        source = SimpleNamespace(store=lambda _: cache, is_installed=_yes, until_synced=_nothing)
        cluster = Cluster([self.type], source, self.secrets.get, self._options, self.seals)
        events = SimpleNamespace(emit=lambda *_: None)
        services = Services(cluster, SimpleNamespace(track=_nothing), Publisher(cluster, self.secrets), events, clock)
        self.secrets.on_change = cluster.waits.wake
        Controller(self.manager, services, self.type, lambda: self.connector(cluster))

    def connector(self, cluster):
        return self.cloud

    async def restart(self, cleanly=False, **options):
        await self.manager.stop(drain=cleanly)
        self._options = replace(self._options, **options)
        self._start()

    def kill(self):
        """From inside a fault: the running reconcile ends where it stands, and a new process starts."""
        self._restarting = asyncio.create_task(self.restart())
        raise asyncio.CancelledError

    def apply(self, name, for_provider=None, external_name=None, **spec):
        annotations = {names.EXTERNAL_NAME: external_name} if external_name else {}
        metadata = key(name)._asdict() | {"annotations": annotations} | spec.pop("metadata", {})
        spec["forProvider"] = {"size": 1} if for_provider is None else for_provider
        self.api.create({"apiVersion": THING.resource.api_version, "kind": "Thing", "metadata": metadata, "spec": spec})

    def edit(self, name, **for_provider):
        self.api.edit(key(name), {"spec": {"forProvider": for_provider}})

    def change(self, name, **spec):
        self.api.edit(key(name), {"spec": spec})

    def annotate(self, name, annotation, value):
        self.api.edit(key(name), {"metadata": {"annotations": {annotation: value}}})

    def delete(self, *objects):
        for name in objects:
            self.api.delete(key(name))

    def get(self, name):
        return self.api.objects.get(key(name))

    def external_name(self, name):
        return self.get(name)["metadata"]["annotations"].get(names.EXTERNAL_NAME)

    def says(self, name, condition):
        """True if the condition holds, and otherwise its reason and message."""
        found = condition_of(self.get(name), condition)
        return found.get("status") == "True" or f"{found.get('reason')}: {found.get('message', '')}"

    def is_settled(self, name):
        return all(self.says(name, each) is True for each in ("Ready", "Synced", "UpToDate"))
