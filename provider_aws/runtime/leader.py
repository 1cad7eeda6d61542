"""Leader election on a Lease, in the way of client-go so that the two can share one."""

import asyncio
import contextlib
import socket
import time
import uuid
from datetime import UTC, datetime

from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import Key, Kube, KubeError, Resource
from provider_aws.runtime.logs import log
from provider_aws.runtime.metrics import LEADING

LEASES = Resource("coordination.k8s.io", "v1", "Lease", "leases", namespaced=True)
_RENEW_DEADLINE_SHARE = 5 / 6
_LONGEST_RETRY = 2.0


class LeaseLostError(Exception):
    def __init__(self) -> None:
        super().__init__("this process no longer holds the Lease")


class Election:
    """Give it a client of its own, so that a busy controller cannot delay a renewal."""

    def __init__(self, kube: Kube, lease: Key, duration: float = 60) -> None:
        self._kube, self._lease, self._duration = kube, lease, duration
        self._retry = min(_LONGEST_RETRY, duration / 10)
        self._identity = f"{socket.gethostname()}_{uuid.uuid4()}"
        self._valid_until = 0.0
        self._last_seen: tuple[Json, float] = ({}, 0.0)
        self._loop = asyncio.get_running_loop()

    def check(self) -> None:
        """Called before every write, since a process that was frozen wakes up believing that it leads."""
        if self._loop.time() >= self._valid_until:
            raise LeaseLostError

    async def acquire(self) -> None:
        LEADING.labels(self._lease.name).set(0)
        log.info("waiting for the Lease", lease=str(self._lease))
        while not await self._try():  # noqa: ASYNC110 - Only the API server knows.
            await asyncio.sleep(self._retry)
        LEADING.labels(self._lease.name).set(1)
        log.info("leading", lease=str(self._lease), identity=self._identity)

    async def hold(self) -> None:
        """Renews until the Lease is lost, and then raises."""
        while True:
            await asyncio.sleep(self._retry)
            self.check()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(self._valid_until):
                    await self._try()
            self.check()

    async def release(self) -> None:
        self._valid_until = 0.0
        with contextlib.suppress(KubeError):
            lease = await self._kube.get(LEASES, self._lease)
            if lease and lease["spec"].get("holderIdentity") == self._identity:
                await self._write(lease, {"holderIdentity": "", "leaseDurationSeconds": 1})

    async def _try(self) -> bool:
        started = self._loop.time()
        now = datetime.fromtimestamp(time.time(), UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        claim = {"holderIdentity": self._identity, "leaseDurationSeconds": round(self._duration), "renewTime": now}
        try:
            lease = await self._kube.get(LEASES, self._lease)
            spec = lease["spec"] if lease else {}
            if spec.get("holderIdentity") != self._identity:
                if spec.get("holderIdentity") and (self._valid_until or not self._has_expired(spec)):
                    self._valid_until = 0.0
                    return False
                claim |= {"acquireTime": now, "leaseTransitions": spec.get("leaseTransitions", -1) + 1}
            await self._write(lease, claim)
        except KubeError as error:
            if error.status != 409:
                log.warning("cannot take or renew the Lease", error=str(error))
            return False
        self._valid_until = started + self._duration * _RENEW_DEADLINE_SHARE
        return True

    def _has_expired(self, spec: Json) -> bool:
        """By our own clock, from when we last saw it change: the holder's clock may differ."""
        if spec != self._last_seen[0]:
            self._last_seen = spec, self._loop.time()
        return bool(self._loop.time() - self._last_seen[1] >= spec.get("leaseDurationSeconds", self._duration))

    async def _write(self, lease: Json | None, spec: Json) -> None:
        if lease is None:
            await self._kube.create(LEASES, {"metadata": self._lease._asdict(), "spec": spec})
        else:
            checked = {"resourceVersion": lease["metadata"]["resourceVersion"]}
            await self._kube.patch(LEASES, self._lease, {"metadata": checked, "spec": spec})
