"""A read that every poll makes. Its request is built once, and its reply is parsed only when the bytes differ."""

import hashlib
from functools import cache
from typing import Any, NamedTuple

from botocore.awsrequest import AWSRequest
from botocore.model import OperationModel

from provider_aws.runtime.documents import Json

AS_BEFORE: Json = {}
"""Stands for a reply that is the same as the confirmed one. Compare with `is`."""

_FOR_ONE_CALL = frozenset(
    {"authorization", "x-amz-security-token", "x-amz-s3session-token", "amz-sdk-invocation-id", "amz-sdk-request"}
)
_REQUEST_IDS = ("x-amzn-requestid", "x-amz-request-id", "x-amz-id-2")  # XML bodies repeat these headers' values.
_SHORTEST_ID = 16  # A shorter text could also be a part of what the reply says.
_ERROR_CODES = ("x-amzn-errortype", "x-amzn-query-error")


class _Exchange(NamedTuple):
    transport: Any
    request: Any
    reply: Any


class _Confirmed(NamedTuple):
    transport: Any
    target: tuple[str, str, Any]  # The method, the URL and the body.
    headers: dict[str, str]
    context: Json  # What the SDK's signer needs.
    digest: bytes


class Repeat:
    __slots__ = ("_confirmed", "_differing", "_is_futile", "_last", "_model")

    def __init__(self, model: OperationModel) -> None:
        self._model = model
        self._confirmed: _Confirmed | None = None
        self._last: _Exchange | None = None
        self._differing: Any = None  # A reply that waits for the SDK to parse it.
        self._is_futile = _headers_in_reply(model) is None

    async def is_answered_as_before(self, client: Any) -> bool:
        """Sends the confirmed request, signed anew. If the answer differs, the SDK's next call is given that answer."""
        self._differing = self._last = None
        if (confirmed := self._confirmed) is None:
            return False
        method, url, body = confirmed.target
        request = AWSRequest(method, url, confirmed.headers, body)
        request.context = confirmed.context
        await client._request_signer.sign(self._model.name, request)
        reply = await confirmed.transport.send(request.prepare())
        self._last = None
        if await self._digest_of(reply) == confirmed.digest:
            return True
        self._differing = reply
        return False

    def take_reply_to(self, request: Any) -> Any:
        if self._confirmed is None or _target_of(request) != self._confirmed.target:
            return None
        reply, self._differing = self._differing, None
        return reply

    def note(self, transport: Any, request: Any, reply: Any) -> None:
        if not self._is_futile:
            self._last = _Exchange(transport, request, reply)

    async def confirm(self) -> None:
        """The reply that the SDK has just parsed is the expected one."""
        last, self._last = self._last, None
        if self._confirmed:  # Other bytes meant the same, so comparing bytes would only add work.
            self._confirmed, self._is_futile = None, True
        elif last:
            headers = {
                name: _text(it) for name, it in last.request.headers.items() if name.lower() not in _FOR_ONE_CALL
            }
            digest = await self._digest_of(last.reply)
            self._confirmed = _Confirmed(
                last.transport, _target_of(last.request), headers, last.request.context, digest
            )

    async def _digest_of(self, reply: Any) -> bytes:
        body, headers = await reply.content, reply.headers
        for request_id in map(headers.get, _REQUEST_IDS):
            if request_id and len(request_id) >= _SHORTEST_ID:
                body = body.replace(request_id.encode(), b"")
        head = reply.status_code, *map(headers.get, _headers_in_reply(self._model) or ())
        return hashlib.blake2s(repr(head).encode() + body, digest_size=16).digest()


@cache
def _headers_in_reply(model: OperationModel) -> tuple[str, ...] | None:
    """Those that the SDK's parser reads. None if the reply is a stream, or may have any headers."""
    places = [member.serialization for member in (model.output_shape.members if model.output_shape else {}).values()]
    if (
        model.has_streaming_output
        or model.has_event_stream_output
        or any(it.get("location") == "headers" for it in places)
    ):
        return None
    return *_ERROR_CODES, *(each["name"] for each in places if each.get("location") == "header")


def _target_of(request: Any) -> tuple[str, str, Any]:
    body = request.body
    return request.method, request.url, body.encode() if isinstance(body, str) else body


def _text(value: str | bytes) -> str:
    return value.decode() if isinstance(value, bytes) else value
