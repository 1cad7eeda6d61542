"""From a ProviderConfig to its Account, which is kept while the configuration and its credentials stay the same."""

import hashlib
import time

import orjson

from apis.config import ProviderConfigSpec
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.calls import Caller
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.cluster.sources import source_text
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import ConfigId, ObjectId
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json, merged

_IDLE_SECONDS = 600
_LONGEST_PAUSE = 30.0  # After a failed sign-in.


def spec_of(config: Json) -> Json:
    """Without what only decides who may use it."""
    spec: Json = merged(config["spec"], {"allowedNamespaces": None})
    return spec


class Accounts:
    def __init__(self, cluster: Cluster, caller: Caller) -> None:
        self._cluster, self._caller = cluster, caller
        self._accounts: dict[bytes, Account] = {}
        self._retired: list[Account] = []

    async def open(self, managed: Managed, config: ConfigId, region: str | None) -> tuple[Account, Json]:
        """The account, and the configuration's spec. No region means a global service."""
        spec = spec_of(await self._cluster.config(managed, config))
        return await self.sign_in(managed.id, config, spec, region), spec

    async def sign_in(self, reader: ObjectId, config: ConfigId, spec: Json, region: str | None) -> Account:
        """The `reader` is woken when the Secret with the credentials changes."""
        spec = merged(spec, {"allowedNamespaces": None, "defaultTags": None, "changeQueue": None})
        text = await self._credentials_text(reader, config, spec)
        identity = orjson.dumps([spec, text])
        fingerprint = hashlib.sha256(identity).digest()
        account = self._accounts.get(fingerprint)
        if account is None or account.expired:
            self._retired += [account] if account else []
            account = self._accounts[fingerprint] = Account(ProviderConfigSpec.model_validate(spec), self._caller)
            account.used_at = time.monotonic()
            await self._close_idle()
        account.used_at = time.monotonic()
        try:
            await account.open(text, region or account.global_region, min(_LONGEST_PAUSE, self._cluster.options.poll))
        except Failure as failure:
            raise Failure(f"{config}: {failure}") from None
        return account

    async def close(self) -> None:
        for account in [*self._accounts.values(), *self._retired]:
            await account.close()
        await self._caller.close()

    async def _credentials_text(self, reader: ObjectId, config: ConfigId, spec: Json) -> str | None:
        source = spec["credentials"]["source"]
        if config.key.namespace and source != "Secret" and not self._cluster.options.outside_pod:
            raise Failure(f"{config} is namespaced, so its source must be Secret: {source} would be the pod's own")
        if source == "None":
            raise Failure(f"{config} has the source None, which gives no credentials")
        if source == "InjectedIdentity":
            return None
        return await source_text(self._cluster, reader, config, spec["credentials"])

    async def _close_idle(self) -> None:
        deadline = time.monotonic() - _IDLE_SECONDS - 2 * self._cluster.options.poll
        for fingerprint in [each for each, account in self._accounts.items() if account.used_at < deadline]:
            self._retired.append(self._accounts.pop(fingerprint))
        idle = [account for account in self._retired if account.used_at < deadline]
        self._retired = [account for account in self._retired if account not in idle]
        for account in idle:
            await account.close()
