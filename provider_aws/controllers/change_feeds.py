"""Runs a feed for each queue that a configuration names, and says where each can be relied on."""

import asyncio
import contextlib
from collections.abc import Iterator
from functools import cache, partial

from prometheus_client import Gauge

from provider_aws.aws.cloudformation.corrections import GLOBAL_SERVICES
from provider_aws.aws.engine.accounts import Accounts
from provider_aws.aws.feed.heartbeats import Heartbeats, Pulse
from provider_aws.aws.feed.queue import ChangeQueue
from provider_aws.aws.feed.relay import Relay
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.endpoints import endpoint_id
from provider_aws.controllers.table import row_named
from provider_aws.managed.changes.watchlist import Change, Subscription, Watchlist
from provider_aws.managed.cluster.cluster import admits
from provider_aws.managed.cluster.usage import Usages
from provider_aws.managed.model.conditions import Condition, condition_of
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import CONFIG_RESOURCES, ConfigId, ObjectId
from provider_aws.managed.model.options import Options
from provider_aws.runtime.documents import Json, digest
from provider_aws.runtime.kube import Key, KubeError, Resource
from provider_aws.runtime.manager import Manager

ALIVE = Gauge(
    "crossplane_change_feed_alive",
    "1 while the feed covers all of a configuration's objects.",
    ["kind", "namespace", "name"],
)
_HEARTBEATS_IN_A_SLOW_POLL = 3
_READER = ObjectId("change feed", "", "")
# By botocore's endpoints and documentation, the calls for these go to one region, whichever an object names.
_CALLED_IN_ONE_REGION = (
    *(f"AWS::{service}::" for service in GLOBAL_SERVICES),
    *(f"AWS::{service}::" for service in ("BillingConductor", "Budgets", "CE", "Chime", "Shield", "WAF")),
    "AWS::NotificationsContacts::",
    "AWS::Route53Recovery",
    "AWS::S3::MultiRegionAccessPoint",
)


@cache
def _is_reported_in_its_region(kind: str) -> bool:
    """Not a global service's kind whose objects name some other region than the one that has its events."""
    row = row_named(kind)
    return not (row.cfn_type or "").startswith(_CALLED_IN_ONE_REGION) or row.schema.is_global


class ChangeFeeds:
    def __init__(self, manager: Manager, options: Options, accounts: Accounts, usages: Usages) -> None:
        self._manager, self._options, self._accounts, self._usages = manager, options, accounts, usages
        self._heartbeats = Heartbeats(options.poll_with_feed / _HEARTBEATS_IN_A_SLOW_POLL)
        self.watchlist = Watchlist(self._heartbeats.patience, _is_reported_in_its_region)
        # Each shard has its own objects, and so its own condition.
        self._condition = "-".join(filter(None, ["ChangeFeed", options.shard_id]))
        self._relay = (
            Relay(manager.secrets, options.namespace, options.shard_id, self._hear) if options.shard_id else None
        )
        self._specs: dict[ConfigId, Json] = {}
        self._queues: dict[str, tuple[ChangeQueue, asyncio.Task[None]]] = {}
        self._pulses: dict[tuple[ConfigId, str], Pulse] = {}
        self._beating: dict[tuple[ConfigId, str], asyncio.Task[None]] = {}
        self._has_news, self._has_new_subscriptions = asyncio.Event(), False
        self.watchlist.on_new_place = self._has_news.set

    def start(self) -> None:
        for resource in CONFIG_RESOURCES:
            self._manager.store(resource).listen(partial(self._on_config, resource))
        self._manager.supervise("change feeds", self._tend)
        if self._relay:
            self._manager.supervise("changes to other shards", self._relay.send)
            self._manager.supervise("changes from other shards", self._relay.receive)

    def on_secret(self, key: Key) -> None:
        if self._relay and self._queues:
            self._relay.on_secret(key)

    def _on_config(self, resource: Resource, key: Key, obj: Json | None) -> None:
        config, spec = ConfigId(resource, key), obj["spec"] if obj and "changeQueue" in obj["spec"] else None
        if obj and not spec and condition_of(obj, self._condition):
            self._usages.show(config, self._condition, None)
        if spec != self._specs.get(config):
            self._unsubscribe(config)
            if spec:
                self._subscribe(config, spec)

    def _subscribe(self, config: ConfigId, spec: Json) -> None:
        url, region = spec["changeQueue"]["url"], spec["changeQueue"]["region"]
        # A tenant's own endpoint can answer for any URL, so that is another feed.
        feed = digest([url, region, endpoint_id(spec.get("endpoint"))])
        self._specs[config] = spec
        self.watchlist.subscriptions[config] = Subscription(feed, admits=partial(admits, {"spec": spec}))
        if feed not in self._queues:
            queue = ChangeQueue(url, region, self._sign_in, partial(self._receive, feed))
            reading = partial(queue.run, self._options.poll, self._has_news.set)
            self._queues[feed] = queue, self._manager.supervise("change queue", reading)
        self._queues[feed][0].configs.append(config)
        self._has_new_subscriptions = True
        self._has_news.set()

    def _unsubscribe(self, config: ConfigId) -> None:
        if (subscription := self.watchlist.subscriptions.pop(config, None)) is None:
            return
        subscription.alive_until.clear()  # So each object is polled once more, and sees the edited configuration.
        del self._specs[config]
        self._pulses = {place: pulse for place, pulse in self._pulses.items() if place[0] != config}
        with contextlib.suppress(KeyError):
            ALIVE.remove(config.resource.kind, *config.key)
        queue, reading = self._queues[subscription.feed]
        queue.configs.remove(config)
        if not queue.configs:
            reading.cancel()
            del self._queues[subscription.feed]
            self._heartbeats.forget(subscription.feed)

    async def _sign_in(self, config: ConfigId, region: str) -> Account:
        try:
            return await self._accounts.sign_in(_READER, config, self._specs[config], region or None)
        except KubeError as error:
            raise Failure(str(error)) from None

    def _receive(self, feed: str, change: Change) -> None:
        self._hear(feed, change)
        if self._relay and change.terms:
            self._relay.pass_on(feed, change)

    def _hear(self, feed: str, change: Change) -> None:
        if self._heartbeats.hear(feed, change):
            self._has_news.set()
        else:
            self.watchlist.hear(feed, change)

    async def _tend(self) -> None:
        loop, tidied_at = asyncio.get_running_loop(), 0.0
        while True:
            self._has_news.clear()
            if self._has_new_subscriptions:  # Told here, so that many at once cost one pass over the objects.
                self._has_new_subscriptions = False
                for listener in self.watchlist.on_new_subscriptions:
                    listener()
            if loop.time() > tidied_at + self._heartbeats.interval:
                self.watchlist.drop_unused()
                tidied_at = loop.time()
            for config, subscription in self.watchlist.subscriptions.items():
                self._tend_one(config, subscription, loop.time())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._heartbeats.patience / 10 if self._queues else None):
                    await self._has_news.wait()

    def _tend_one(self, config: ConfigId, subscription: Subscription, now: float) -> None:
        queue = self._queues[subscription.feed][0]
        for region in subscription.alive_until:
            pulse = self._pulses.setdefault(place := (config, region), Pulse())
            subscription.alive_until[region] = 0 if queue.problem else pulse.trusted_until
            if now >= pulse.due_at and not queue.problem and place not in self._beating:
                self._beating[place] = self._manager.supervise("heartbeat", partial(self._beat, subscription, *place))
        gaps = list(self._gaps(config, subscription, now))
        condition = Condition(True, "Alive") if subscription.alive_until else None
        if queue.problem:
            condition = Condition(
                False, "Unreadable", f"polling as usual, since the queue cannot be read: {queue.problem}"
            )
        elif gaps:
            condition = Condition(False, "Silent", f"polling as usual for {'; '.join(gaps)}")
        self._usages.show(config, self._condition, condition)
        ALIVE.labels(config.resource.kind, *config.key).set(bool(condition and condition.holds))

    def _gaps(self, config: ConfigId, subscription: Subscription, now: float) -> Iterator[str]:
        for region, until in sorted(subscription.alive_until.items()):
            place, problem = region or "global services", self._pulses[config, region].problem
            if now >= until:
                yield f"{place}, where no heartbeat has come back" + f" ({problem})" * bool(problem)
            elif kinds := [kind for (at, kind), due in subscription.echo_due.items() if at == region and now >= due]:
                yield f"{', '.join(sorted(kinds))} in {place}, since an update has not come back"

    async def _beat(self, subscription: Subscription, config: ConfigId, region: str) -> None:
        try:
            if self.watchlist.subscriptions.get(config) is not subscription:
                return
            account = await self._sign_in(config, region)
            pulse = await self._heartbeats.beat(subscription.feed, account, region or account.global_region)
        except Failure as failure:
            pulse = Pulse(due_at=asyncio.get_running_loop().time() + self._options.poll, problem=str(failure))
        finally:
            self._beating.pop((config, region), None)
        if self.watchlist.subscriptions.get(config) is subscription:
            self._pulses[config, region] = pulse
            self._has_news.set()
