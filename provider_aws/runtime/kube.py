"""A Kubernetes client that speaks plain dicts."""

import time
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self
from urllib.parse import quote

import aiohttp
import orjson

from provider_aws.runtime.documents import Json
from provider_aws.runtime.kubeconfig import load_transport
from provider_aws.runtime.limiter import Slots
from provider_aws.runtime.metrics import KUBE_REQUESTS

_REQUEST_TIMEOUT = aiohttp.ClientTimeout(total=30)
_WATCH_SECONDS = 600
# The server ends a watch on time, so one that outlasts it is a dead connection.
_WATCH_TIMEOUT = aiohttp.ClientTimeout(total=_WATCH_SECONDS + 30, connect=30)
_CONCURRENT_REQUESTS = 16
_IDENTITY_SECONDS = 5
_PAGE_SIZE = 250
_METADATA_ONLY = "application/json;as=PartialObjectMetadata{};g=meta.k8s.io;v=v1"


class Key(NamedTuple):
    namespace: str  # Empty for a cluster-scoped object.
    name: str

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}" if self.namespace else self.name


def key_of(obj: Json) -> Key:
    return Key(obj["metadata"].get("namespace", ""), obj["metadata"]["name"])


@dataclass(frozen=True)
class Resource:
    group: str
    version: str
    kind: str
    plural: str
    namespaced: bool = False

    @property
    def api_version(self) -> str:
        return f"{self.group}/{self.version}" if self.group else self.version

    def path(self, namespace: str = "", name: str = "") -> str:
        parts = ["/apis" if self.group else "/api", self.api_version]
        if namespace:
            parts += ["namespaces", quote(namespace, safe="")]
        return "/".join([*parts, self.plural, quote(name, safe="")]).removesuffix("/")


class KubeError(Exception):
    """A refusal by the API server, or with status 0 a failure to reach it."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_transient(self) -> bool:
        return self.status in (0, 429) or self.status >= 500


class Kube:
    def __init__(self, configuration: Any, session: aiohttp.ClientSession) -> None:
        self.host: str = configuration.host
        self.before_write: Callable[[], None] = lambda: None
        self._configuration, self._session = configuration, session
        self._identity: dict[str, str] = {}
        self._identity_until = 0.0
        self._slots = Slots(_CONCURRENT_REQUESTS)

    @classmethod
    async def connect(cls, kubeconfig: Json | None = None) -> Self:
        return cls(*await load_transport(kubeconfig))

    async def close(self) -> None:
        await self._session.close()

    async def request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        params: Mapping[str, str] | None = None,
        accept: str = "application/json",
    ) -> Json:
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        data = None if body is None else orjson.dumps(body)
        async with self._slots:
            if method != "GET":
                self.before_write()
            try:
                options = await self._options(accept, content_type)
                options.update(params=params, timeout=_REQUEST_TIMEOUT)
                async with self._session.request(method, self.host + path, data=data, **options) as reply:
                    payload = await reply.read()
            except (aiohttp.ClientError, OSError) as error:
                raise self._unreachable(error) from None
        KUBE_REQUESTS.labels(reply.status, method, self.host).inc()
        if not reply.ok:
            raise _refusal(reply, payload)
        document: Json = orjson.loads(payload)
        return document

    async def get(self, resource: Resource, key: Key) -> Json | None:
        try:
            return await self.request("GET", resource.path(*key))
        except KubeError as error:
            if error.status == 404:
                return None
            raise

    async def create(self, resource: Resource, obj: Json) -> Json:
        typed = {"apiVersion": resource.api_version, "kind": resource.kind, **obj}
        return await self.request("POST", resource.path(obj["metadata"].get("namespace", "")), typed)

    async def patch(self, resource: Resource, key: Key, patch: Json) -> Json:
        return await self.request("PATCH", resource.path(*key), patch)

    async def replace_status(self, resource: Resource, obj: Json) -> Json:
        return await self.request("PUT", resource.path(*key_of(obj)) + "/status", obj)

    async def delete(self, resource: Resource, key: Key) -> None:
        try:
            await self.request("DELETE", resource.path(*key))
        except KubeError as error:
            if error.status != 404:
                raise

    async def pages(self, resource: Resource) -> AsyncIterator[Json]:
        params = {"limit": str(_PAGE_SIZE)}
        while True:
            page = await self.request("GET", resource.path(), params=params)
            yield page
            if not page["metadata"].get("continue"):
                return
            params["continue"] = page["metadata"]["continue"]

    async def current_version(self, resource: Resource) -> str:
        page = await self.request("GET", resource.path(), params={"limit": "1"}, accept=_METADATA_ONLY.format("List"))
        return str(page["metadata"]["resourceVersion"])

    async def watch(self, resource: Resource, version: str, metadata_only: bool = False) -> AsyncIterator[Json]:
        params = {"watch": "1", "allowWatchBookmarks": "1", "resourceVersion": version}
        params["timeoutSeconds"] = str(_WATCH_SECONDS)
        try:
            options = await self._options(_METADATA_ONLY.format("") if metadata_only else "application/json")
            url = self.host + resource.path()
            async with self._session.get(url, params=params, timeout=_WATCH_TIMEOUT, **options) as reply:
                if not reply.ok:
                    raise _refusal(reply, await reply.read())
                unfinished = b""
                # A large object overflows aiohttp's own line reader.
                async for chunk in reply.content.iter_any():
                    *lines, unfinished = (unfinished + chunk).split(b"\n")
                    for event in map(orjson.loads, lines):
                        if event["type"] == "ERROR":
                            raise KubeError(event["object"].get("code", 500), event["object"].get("message", ""))
                        yield event
        except (aiohttp.ClientError, OSError) as error:
            raise self._unreachable(error) from None

    async def _options(self, accept: str, content_type: str = "application/json") -> Json:
        headers = {"Accept": accept, "Content-Type": content_type, "User-Agent": "crossplane-aws-provider"}
        configuration = self._configuration
        if time.monotonic() > self._identity_until:  # The library goes to a thread each time that it is asked.
            self._identity = {each["key"]: each["value"] for each in (await configuration.auth_settings()).values()}
            self._identity_until = time.monotonic() + _IDENTITY_SECONDS
        headers |= self._identity
        return {"headers": headers, "proxy": configuration.proxy, "server_hostname": configuration.tls_server_name}

    def _unreachable(self, error: Exception) -> KubeError:
        cause = error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error
        return KubeError(0, f"cannot reach the API server at {self.host}: {str(cause) or type(cause).__name__}")


def _refusal(reply: aiohttp.ClientResponse, payload: bytes) -> KubeError:
    is_status = reply.content_type == "application/json"
    return KubeError(reply.status, orjson.loads(payload).get("message", "") if is_status else f"HTTP {reply.status}")
