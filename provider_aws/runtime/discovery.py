"""Which resource types the API server serves. Crossplane v1 grants no access to CRDs, so discovery is asked.

Its listing leaves out types while the server starts. So a type counts as absent only when a request for its objects
is refused too.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product

from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import Kube, KubeError, Resource
from provider_aws.runtime.limiter import urgently
from provider_aws.runtime.logs import log

_AGGREGATED = ",".join(
    f"application/json;g=apidiscovery.k8s.io;v={version};as=APIGroupDiscoveryList" for version in ("v2", "v2beta1")
)
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 15.0
_Path = tuple[str, str, str]  # The group, the version and the plural.


class Discovery:
    def __init__(self, kube: Kube) -> None:
        self._kube, self._etag = kube, ""
        self._served: dict[_Path, Resource] = {}
        self._in_use: set[Resource] = set()  # Only these are asked for when the listing drops them.
        self._absent: set[Resource] = set()
        self._asking: dict[Resource, asyncio.Task[bool]] = {}
        self._awaited: dict[Resource, asyncio.Event] = defaultdict(asyncio.Event)
        self._listeners: list[Callable[[Resource], None]] = []

    def listen(self, listener: Callable[[Resource], None]) -> None:
        """The listener hears of each type that is served now, and of each that comes to be."""
        self._listeners.append(listener)
        for resource in self.resources():
            listener(resource)

    def serves(self, resource: Resource) -> bool:
        """As far as is known. Where a wrong "no" would do harm, use `is_installed`."""
        return _path_of(resource) in self._served

    async def is_installed(self, resource: Resource) -> bool:
        """It costs one request for each type that was never listed. Raises KubeError."""
        if not self.serves(resource) and resource not in self._absent and await self._answers(resource):
            self._take(self._served | {_path_of(resource): resource})
        return self.serves(resource)

    def resources(self) -> list[Resource]:
        """Each group's preferred version comes first."""
        return list(self._served.values())

    async def until_served(self, resource: Resource) -> None:
        self._in_use.add(resource)
        if not self.serves(resource):
            await self._awaited[resource].wait()

    async def refresh(self) -> None:
        listing, etag = await self._kube.get_if_changed("/apis", _AGGREGATED, self._etag)
        if listing is None:
            return
        if "items" not in listing:
            raise KubeError(0, "the API server lacks aggregated discovery; Kubernetes 1.27 or later is needed")
        listed = {_path_of(each): each for each in _resources_in(listing)}
        left_out = [each for each in self._in_use if self.serves(each) and _path_of(each) not in listed]
        self._take(listed | {_path_of(each): each for each in left_out if await self._answers(each)})
        self._etag = etag

    def _take(self, served: dict[_Path, Resource]) -> None:
        added = [each for path, each in served.items() if path not in self._served]
        self._served = served
        for resource in [awaited for awaited in self._awaited if self.serves(awaited)]:
            self._awaited.pop(resource).set()
        for resource, listener in product(added, self._listeners):
            listener(resource)

    async def _answers(self, resource: Resource) -> bool:
        """Those who ask at the same time share one request."""
        if resource not in self._asking:
            task = self._asking[resource] = asyncio.create_task(self._ask(resource))
            task.add_done_callback(lambda _: self._asking.pop(resource))
        return await asyncio.shield(self._asking[resource])

    async def _ask(self, resource: Resource) -> bool:
        try:
            with urgently():  # Whole families of kinds wait for the answer.
                await self._kube.current_version(resource)
        except KubeError as error:
            # 403: Crossplane grants access only to the types of the package. A server that is starting answers 503.
            if error.status not in (403, 404):
                raise
            self._absent.add(resource)
            return False
        return True

    async def run(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
            try:
                await self.refresh()  # While nothing changes, the answer is an empty 304.
            except KubeError as error:
                log.debug("discovery failed", error=str(error))


def _path_of(resource: Resource) -> _Path:
    return resource.group, resource.version, resource.plural


def _resources_in(listing: Json) -> Iterator[Resource]:
    for group in listing["items"]:
        for version in group["versions"]:
            for each in version.get("resources", ()):
                kind, is_namespaced = each.get("responseKind", {}).get("kind", ""), each["scope"] == "Namespaced"
                yield Resource(group["metadata"]["name"], version["version"], kind, each["resource"], is_namespaced)
