"""One account or endpoint that misbehaves slows only itself."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiobotocore.credentials import AioCredentials
from aiohttp import web

from apis.config import Endpoint
from provider_aws.aws.sdk.calls import Caller
from provider_aws.aws.sdk.clients import Clients
from provider_aws.aws.sdk.endpoints import endpoint_id
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.reads import ReadLog
from provider_aws.aws.target.session import Trace
from provider_aws.aws.target.target import Target
from provider_aws.runtime.limiter import TokenBucket
from tests.harness.virtual_time import now, virtually


def static(url):
    return {"url": {"type": "Static", "static": url}}


def dynamic(host):
    return {"url": {"type": "Dynamic", "dynamic": {"protocol": "https", "host": host}}}


@asynccontextmanager
async def endpoint(answer):
    app = web.Application()
    app.router.add_post("/", answer)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    spec = Endpoint.model_validate(static(f"http://127.0.0.1:{runner.addresses[0][1]}"))
    clients = Clients(AioCredentials("test", "test"), spec)
    try:
        yield clients
    finally:
        await clients.close()
        await runner.cleanup()


def list_queues(caller, clients, params=None):
    return caller.call(clients, "1", "us-east-1", "sqs", "list_queues", params or {})


async def test_an_endless_reply_is_cut_off_and_not_asked_for_again():
    """This also fails if the SDK comes to read replies in another way."""
    requests = []

    async def endless(request):
        requests.append(request)
        await (response := web.StreamResponse()).prepare(request)
        for _ in range(1000):
            await response.write(b" " * 2**20)

    async with endpoint(endless) as clients:
        with pytest.raises(AwsError, match="larger than 16 MiB") as failure:
            await list_queues(Caller(limits_replies=True), clients)
    assert (len(requests), failure.value.refused) == (1, False)


async def test_an_endless_listing_ends():
    pages, caller = iter(range(1000)), Caller(limits_replies=True)

    async def page(request):
        return web.json_response({"QueueUrls": ["x" * 900_000], "NextToken": str(next(pages))})

    async with endpoint(page) as clients:
        target = Target(*[None] * 10).but(schema=SimpleNamespace(service="sqs"), trace=Trace())
        target = target.but(session=SimpleNamespace(reads=ReadLog(), batch_replies=None))
        target = target.but(_send=lambda _, params: list_queues(caller, clients, params))
        with pytest.raises(AwsError, match="larger than 32 MiB"):
            await target.items("list_queues", "QueueUrls")
    assert next(pages) < 40


async def test_an_endpoint_that_claims_to_be_an_account_cannot_use_up_its_budget():
    async def throttle(request):
        return web.json_response({"__type": "ThrottlingException"}, status=400)

    async def answer(request):
        return web.json_response({})

    caller = Caller()
    async with endpoint(throttle) as false, endpoint(answer) as true:
        throttled = asyncio.create_task(list_queues(caller, false))
        await list_queues(caller, true)
        await asyncio.sleep(0.1)
        throttled.cancel()
        await asyncio.gather(throttled, return_exceptions=True)
    assert len(caller.budgets) == 2


@virtually
async def test_a_backlog_at_the_shared_rate_limit_delays_nobody_else():
    bucket = TokenBucket(rate=10, burst=1)
    backlog = asyncio.gather(*(bucket.take("busy") for _ in range(1000)))
    await asyncio.sleep(1)
    await bucket.take("quiet")
    assert now() < 1.5
    await backlog


@pytest.mark.parametrize(
    ("one", "other", "are_same"),
    [
        (static("http://localhost:4566"), static("HTTP://user@127.0.0.1:4566//a/../?b#c"), True),
        (static("https://Proxy.example.:443"), static("http://proxy.example") | {"hostnameImmutable": True}, True),
        (static("http://aws.dev:4566"), static("http://aws.dev.svc.cluster.local:4566"), True),
        (None, dynamic("amazonaws.com"), True),
        (None, dynamic("execute-api.us-east-1.amazonaws.com"), False),
        (None, static("https://amazonaws.com"), False),
        (static("http://localhost:4566"), static("http://localhost:4567"), False),
        (static("http://[broken"), static("http://localhost:port"), False),
    ],
)
def test_an_endpoint_is_known_however_it_is_spelled(one, other, are_same):
    assert (endpoint_id(one) == endpoint_id(other)) == are_same
