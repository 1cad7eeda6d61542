"""Starts the provider in three phases: configurations, the kinds, and usage accounting."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable
from functools import partial

from provider_aws.aws.engine.connector import AwsConnector
from provider_aws.aws.engine.engine import Engine
from provider_aws.controllers.change_feeds import ChangeFeeds
from provider_aws.controllers.drivers import driver_of
from provider_aws.controllers.rows import Row
from provider_aws.controllers.table import cloud_control_type, is_among, managed_types, row_named
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.cluster.connection import Publisher
from provider_aws.managed.cluster.seals import KEY_NAME, Seals, load_seals, store_key
from provider_aws.managed.cluster.usage import Usages
from provider_aws.managed.controller import Controller
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import CONFIG_RESOURCES, STORE_CONFIGS, ManagedType
from provider_aws.managed.model.options import Options
from provider_aws.managed.reconcile.reconciliation import Services
from provider_aws.managed.schedule import PollBudget
from provider_aws.runtime.kube import Key, KubeError, Resource
from provider_aws.runtime.logs import log
from provider_aws.runtime.manager import Manager
from provider_aws.runtime.secrets import SECRETS
from provider_aws.runtime.store import Store

_SYNC_SECONDS = 30


class _Watched:
    """The cluster, as the manager's caches show it."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager

    def store(self, resource: Resource) -> Store:
        return self._manager.store(resource)

    async def is_installed(self, resource: Resource) -> bool:
        return await self._manager.discovery.is_installed(resource)

    async def until_synced(self, store: Store) -> None:
        if not store.synced.is_set():
            try:
                await asyncio.wait_for(store.synced.wait(), _SYNC_SECONDS)
            except TimeoutError:
                raise Failure(f"cannot list {store.resource.plural}.{store.resource.group}; see the log") from None


async def start(manager: Manager, options: Options, before_write: Callable[[], None]) -> Engine:
    """Returns once every kind that is installed has been listed, or has been given up on for now."""
    await manager.start()
    seals = await load_seals(manager.kube, options.namespace, may_create=not options.dry_run)
    cluster = Cluster(managed_types(), _Watched(manager), manager.secrets.get, options, seals)
    engine = Engine(cluster, None if options.dry_run else manager.secrets, before_write)
    usages = Usages(manager, cluster)
    services = Services(cluster, usages, Publisher(cluster, manager.secrets), manager.events)
    feeds = ChangeFeeds(manager, options, engine.accounts, usages)
    manager.on_close(engine.accounts.close)
    manager.on_close(services.publisher.close)

    def on_secret(key: Key) -> None:
        cluster.waits.wake(key)
        usages.on_secret(key)
        feeds.on_secret(key)
        if key == Key(options.namespace, KEY_NAME) and seals.key and not options.dry_run:
            manager.supervise("signing key", partial(_put_key_back, manager, key, seals))

    manager.secrets.on_change = on_secret
    usages.protect_configs()
    await _synced(manager, map(manager.store, CONFIG_RESOURCES))
    if not options.dry_run:  # It would take the real provider's messages.
        feeds.start()
    if options.external_secret_stores and not options.dry_run:
        manager.supervise("default StoreConfig", partial(_ensure_default_store, manager, options))

    controllers, poll_budget = [], PollBudget(options.cloud_control_poll_rate)

    def serve(managed_type: ManagedType, row: Row) -> None:
        if is_among(row, options.groups):
            load, budget = partial(_connector, engine, row), poll_budget if row.is_cloud_control else None
            controllers.append(Controller(manager, services, managed_type, load, budget, feeds.watchlist))

    def on_installed(resource: Resource) -> None:
        """Another shard's kinds are added too, since their objects hold claims and are referred to."""
        if (found := cloud_control_type(resource)) and (found.name, resource.namespaced) not in cluster.types:
            cluster.add_type(found)
            serve(found, row_named(found.name))

    for managed_type, row in managed_types().items():
        serve(managed_type, row)
    manager.discovery.listen(on_installed)
    stores = [controller.cache for controller in controllers]
    await _synced(manager, stores)

    usages.start_accounting()
    serving = sum(store.synced.is_set() for store in stores)
    log.info("started", kinds=serving, awaiting_their_crd=len(stores) - serving, dry_run=options.dry_run)
    return engine


async def _put_key_back(manager: Manager, key: Key, seals: Seals) -> None:
    """Otherwise the next shard or replica to start would make another, and doubt every seal."""
    if await manager.kube.get(SECRETS, key) is None:
        await store_key(manager.kube, key.namespace, seals.key)


def _connector(engine: Engine, row: Row) -> AwsConnector:
    return AwsConnector(engine, driver_of(row))


async def _synced(manager: Manager, stores: Iterable[Store]) -> None:
    installed = [store for store in stores if manager.discovery.serves(store.resource)]
    with contextlib.suppress(TimeoutError):  # Its watch has logged why, and goes on trying.
        async with asyncio.timeout(_SYNC_SECONDS):
            for store in installed:
                await store.synced.wait()


async def _ensure_default_store(manager: Manager, options: Options) -> None:
    await manager.discovery.until_served(STORE_CONFIGS)
    try:
        store = {"metadata": {"name": "default"}, "spec": {"defaultScope": options.namespace}}
        await manager.kube.create(STORE_CONFIGS, store)
    except KubeError as error:
        if error.status != 409:
            raise
