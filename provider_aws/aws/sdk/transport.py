"""The HTTP session under every SDK client."""

import asyncio
import ssl
from contextvars import ContextVar
from functools import cached_property
from typing import Any, NamedTuple

import aiohttp
from aiobotocore.httpsession import AIOHTTPSession

from provider_aws.aws.sdk.repeats import Repeat
from provider_aws.aws.sdk.replies import current_replies

CONNECTIONS_FOR_A_CLIENT = 64
_LONGEST_CALL = 120
_IDLE_SECONDS = 12  # As aiobotocore has it, since AWS closes an idle connection after 20.


class ReadPool:
    """The connections that the reads of all accounts share, since a new one costs more than a call does."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    def session(self, trust: ssl.SSLContext, timeout: aiohttp.ClientTimeout) -> aiohttp.ClientSession:
        """Every client has the same `trust` and `timeout`."""
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trust, keepalive_timeout=_IDLE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=timeout,
            skip_auto_headers={"Content-Type"},
            auto_decompress=False,
        )
        return self._session

    async def close(self) -> None:
        if self._session:
            await self._session.close()


class Reading(NamedTuple):
    pool: ReadPool
    repeat: Repeat | None


current_reading: ContextVar[Reading | None] = ContextVar("reading", default=None)
"""None for a write. It keeps out of the pool, whose many idle connections raise the risk of a lost reply."""


class _SharedTrust(AIOHTTPSession):  # type: ignore[misc]
    """Loading the CA bundle costs a megabyte, so all clients share one copy."""

    _contexts: dict[Any, ssl.SSLContext] = {}  # noqa: RUF012

    def _build_verify_context(self) -> Any:
        context = super()._build_verify_context()
        if self._verify is True:  # AWS_CA_BUNDLE is not set.
            context.load_default_certs()  # The system's store, SSL_CERT_FILE and SSL_CERT_DIR, as in Go programs.
        return context

    def _build_ssl_contexts(self, proxy_url: str | None) -> Any:
        if proxy_url or self._cert_file:
            return super()._build_ssl_contexts(proxy_url)
        if self._verify not in self._contexts:
            self._contexts[self._verify] = super()._build_ssl_contexts(None)
        return self._contexts[self._verify]


class _Body(NamedTuple):
    content: bytes

    async def read(self) -> bytes:
        return self.content


class Transport(_SharedTrust):
    async def send(self, request: Any) -> Any:
        reading = current_reading.get()
        if reading is None:
            return await self._send_with_limits(request)
        if reading.repeat and (reply := reading.repeat.take_reply_to(request)):
            return reply
        async with self._slots:
            reply = await self._send_with_limits(request)
        if reading.repeat:
            reading.repeat.note(self, request, reply)
        return reply

    @cached_property
    def _slots(self) -> asyncio.Semaphore:
        """The shared pool has no limit, so that one account's slow reads hold up no other's."""
        return asyncio.Semaphore(CONNECTIONS_FOR_A_CLIENT)

    async def _send_with_limits(self, request: Any) -> Any:
        """The SDK would read a reply of any size, for as long as it keeps coming."""
        if (replies := current_replies.get()) is None or request.stream_output:
            return await super().send(request)
        request.stream_output = True
        try:
            async with asyncio.timeout(_LONGEST_CALL):
                reply = await super().send(request)
                reply.raw = _Body(await replies.read(reply.raw))
                return reply
        finally:
            request.stream_output = False

    async def _get_session(self, proxy_url: str | None) -> Any:
        reading = current_reading.get()
        if reading is None or proxy_url:
            return await super()._get_session(proxy_url)
        return reading.pool.session(self._build_ssl_contexts(None)[0], self._timeout)
