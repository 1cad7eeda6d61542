"""The metrics, health and readiness endpoints."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

Page = Callable[[], web.Response]


class Address(NamedTuple):
    host: str | None  # None is every interface.
    port: int


def parse_address(text: str) -> Address | None:
    """`HOST:PORT`, `:PORT` for every interface, or `0` for no listener."""
    if text == "0":
        return None
    host, colon, port = text.rpartition(":")
    if not colon or not port.isdecimal() or int(port) > 65535:
        raise ValueError(f"{text!r} is not an address such as 127.0.0.1:8080, :8080, or 0 for none")
    return Address(host.strip("[]") or None, int(port))


def metrics_pages() -> dict[str, Page]:
    return {"/metrics": lambda: web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})}


def probe_pages(is_ready: Callable[[], bool]) -> dict[str, Page]:
    return {
        "/healthz": lambda: web.Response(text="ok"),
        "/readyz": lambda: web.Response(text="ok") if is_ready() else web.Response(status=503, text="starting"),
    }


async def serve(address: Address, pages: Mapping[str, Page]) -> Callable[[], Awaitable[None]]:
    """Starts listening, and returns the function that stops it."""

    async def answer(request: web.BaseRequest) -> web.Response:
        return pages[request.path]() if request.path in pages else web.Response(status=404)

    runner = web.ServerRunner(web.Server(answer, access_log=None), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, address.host, address.port).start()
    return runner.cleanup
