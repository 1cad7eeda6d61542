"""SDK clients for one set of credentials and one endpoint."""

import asyncio
from contextlib import AsyncExitStack
from datetime import datetime
from functools import cache
from typing import Any

from aiobotocore.config import AioConfig
from aiobotocore.session import AioSession
from botocore import UNSIGNED
from botocore.endpoint_provider import EndpointProvider
from botocore.exceptions import BotoCoreError, ClientError
from botocore.utils import lru_cache_weakref, parse_timestamp

from apis.config import Endpoint
from provider_aws import __version__
from provider_aws.aws.sdk.endpoints import endpoint_id
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import LOADER, service_model
from provider_aws.aws.sdk.transport import CONNECTIONS_FOR_A_CLIENT, Transport
from provider_aws.managed.model.errors import Failure

GLOBAL_SERVICES = frozenset({"iam", "route53", "cloudfront"})
_CLIENT_BASES: dict[str, type] = {}

# The SDK remembers 100 endpoints for all clients together. Each bucket has its own, so a poll would find none again.
EndpointProvider._resolve_endpoint = lru_cache_weakref(maxsize=10_000)(EndpointProvider._resolve_endpoint.__wrapped__)


class _Provided:
    """Stands in for the SDK's credential chain, so that nothing of the pod's is ever picked up by accident."""

    def __init__(self, credentials: Any) -> None:
        self._credentials = credentials

    async def load_credentials(self) -> Any:
        return self._credentials


def _parse_time(value: Any) -> datetime:
    """The SDK's own parser takes a third of the time of reading a long list."""
    is_iso = isinstance(value, str) and value[4:5] == "-" and value.endswith("Z")
    return datetime.fromisoformat(value) if is_iso else parse_timestamp(value)


def _share_methods(event_name: str, class_attributes: dict[str, Any], base_classes: list[type], **_: Any) -> None:
    """The SDK makes a function for every operation of every client, which is megabytes for each account."""
    if event_name not in _CLIENT_BASES:
        _CLIENT_BASES[event_name] = type("Operations", tuple(base_classes), dict(class_attributes))
    class_attributes.clear()
    base_classes[:] = [_CLIENT_BASES[event_name]]


def new_session() -> Any:
    session = AioSession()
    session.get_component("event_emitter").register_last("creating-client-class", _share_methods)
    session.register_component("data_loader", LOADER)
    session.get_component("response_parser_factory").set_parser_defaults(timestamp_parser=_parse_time)
    return session


@cache
def _config(fixed_host: bool, signed: bool) -> Any:
    return AioConfig(
        # The SDK cannot know which calls are safe to repeat: with its defaults, one lost reply makes two VPCs.
        retries={"mode": "standard", "total_max_attempts": 1},
        connect_timeout=10,
        read_timeout=60,
        max_pool_connections=CONNECTIONS_FOR_A_CLIENT,
        user_agent=f"crossplane-provider-aws/{__version__}",
        inject_host_prefix=not fixed_host,
        s3={"addressing_style": "path" if fixed_host else "auto"},
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
        signature_version=None if signed else UNSIGNED,
        http_session_cls=Transport,
    )


class Clients:
    def __init__(self, credentials: Any, endpoint: Endpoint | None) -> None:
        """With no credentials, requests go unsigned."""
        self._credentials, self._endpoint = credentials, endpoint
        self.endpoint_id = endpoint_id(endpoint.model_dump() if endpoint else None)
        self._session = new_session()
        self._session.register_component("credential_provider", _Provided(credentials))
        self._clients: dict[tuple[str, str], Any] = {}
        self._opening, self._open = asyncio.Lock(), AsyncExitStack()

    async def keys(self) -> Any:
        """The credentials in force, renewed first if they are about to expire."""
        try:
            return await self._credentials.get_frozen_credentials() if self._credentials else None
        except (AwsError, BotoCoreError, ClientError, OSError, ValueError) as error:
            raise Failure(f"cannot get credentials: {error}") from None

    async def get(self, service: str, region: str) -> Any:
        if (service, region) not in self._clients:
            async with self._opening:
                if (service, region) not in self._clients:
                    self._clients[service, region] = await self._create(service, region)
        return self._clients[service, region]

    async def close(self) -> None:
        await self._open.aclose()

    async def _create(self, service: str, region: str) -> Any:
        endpoint = self._endpoint
        fixed_host = bool(endpoint and (endpoint.hostnameImmutable or endpoint.source == "Custom"))
        is_regional = service not in GLOBAL_SERVICES
        try:
            opening = self._session.create_client(
                service,
                region_name=(endpoint and is_regional and endpoint.signingRegion) or region,
                endpoint_url=_url(endpoint, service, region) if endpoint else None,
                config=_config(fixed_host, self._credentials is not None),
            )
            client = await self._open.enter_async_context(opening)
        except (ValueError, BotoCoreError) as error:
            raise Failure(f"cannot make a client for {service}: {error}") from None
        client.meta._service_model = service_model(service)  # Otherwise each client builds every shape anew.
        if endpoint and (name := endpoint.signingName):
            client.meta.events.register(
                "before-call.*.*", lambda context, **_: context.setdefault("signing", {}).update(signing_name=name)
            )
        return client


def _url(endpoint: Endpoint, service: str, region: str) -> str:
    if endpoint.signingMethod not in (None, "", "v4", "s3v4"):
        raise Failure(f'endpoint.signingMethod is "{endpoint.signingMethod}", and only v4 is supported')
    url = endpoint.url
    if url.type == "Static" and url.static:
        return url.static
    if url.type == "Dynamic" and url.dynamic:
        labels = [service_model(service).endpoint_prefix, *([] if service in GLOBAL_SERVICES else [region])]
        return f"{url.dynamic.protocol}://{'.'.join(labels)}.{url.dynamic.host}"
    raise Failure(f"endpoint.url has the type {url.type} and no {url.type.lower()} value")
