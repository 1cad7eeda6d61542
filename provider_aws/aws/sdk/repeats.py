"""A read that every poll makes. Its request is built once, and its reply is parsed only when the bytes differ."""

import hashlib
from functools import cache
from typing import Any, NamedTuple

from botocore.model import OperationModel

from provider_aws.aws.sdk.signed_request import SignedRequest, reusable
from provider_aws.runtime.documents import Json

AS_BEFORE: Json = {}
"""Stands for a reply that is the same as the confirmed one. Compare with `is`."""

_REQUEST_IDS = ("x-amzn-requestid", "x-amz-request-id", "x-amz-id-2")  # XML bodies repeat these headers' values.
_SHORTEST_ID = 16  # A shorter text could also be a part of what the reply says.
_ERROR_CODES = ("x-amzn-errortype", "x-amzn-query-error")


class _Exchange(NamedTuple):
    transport: Any
    request: Any
    reply: Any


class _Confirmed(NamedTuple):
    transport: Any
    request: SignedRequest
    digest: bytes


class Repeat:
    __slots__ = ("_confirmed", "_differing", "_is_futile", "_keys", "_last", "_model")

    def __init__(self, model: OperationModel) -> None:
        self._model = model
        self._confirmed: _Confirmed | None = None
        self._last: _Exchange | None = None
        self._keys: Any = None  # Those of the last exchange.
        self._differing: Any = None  # A reply that waits for the SDK to parse it.
        self._is_futile = _headers_in_reply(model) is None

    async def is_answered_as_before(self, keys: Any) -> bool:
        """Sends the confirmed request, signed anew. If the answer differs, the SDK's next call is given that answer."""
        self._differing, self._last, self._keys = None, None, keys
        if (confirmed := self._confirmed) is None or (request := confirmed.request.signed_now(keys)) is None:
            return False
        reply = await confirmed.transport.send(request)
        self._last = self._keys = None
        if await self._digest_of(reply) == confirmed.digest:
            return True
        self._differing = reply
        return False

    def take_reply_to(self, request: Any) -> Any:
        if self._confirmed is None or not self._confirmed.request.is_like(request):
            return None
        reply, self._differing = self._differing, None
        return reply

    def note(self, transport: Any, request: Any, reply: Any) -> None:
        if not self._is_futile:
            self._last = _Exchange(transport, request, reply)

    async def confirm(self) -> None:
        """The reply that the SDK has just parsed is the expected one."""
        last, keys, self._last, self._keys = self._last, self._keys, None, None
        if self._confirmed:  # Other bytes meant the same, so comparing bytes would only add work.
            self._confirmed, self._is_futile = None, True
        elif last and (request := reusable(last.request, keys)):
            self._confirmed = _Confirmed(last.transport, request, await self._digest_of(last.reply))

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
