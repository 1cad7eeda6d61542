"""The replies that a poll group's batch got. One that comes again, byte for byte, is copied instead of parsed."""

import pickle
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.models import Operation
from provider_aws.aws.sdk.repeats import AS_BEFORE, Repeat
from provider_aws.runtime.documents import Json

# A listing may hold far more than the group's resources, and memory is to grow with those alone.
BYTES_FOR_A_MEMBER = 4096
_BYTES_OF_A_REQUEST = 1500  # Its headers and what is signed.


class _Kept(NamedTuple):
    repeat: Repeat
    reply: bytes  # Pickled, which keeps times and bytes, and gives each batch a copy that its kind may change.


class BatchReplies:
    def __init__(self, account: Account, members: int, last: "BatchReplies | None") -> None:
        self._account, self._room = account, members * BYTES_FOR_A_MEMBER
        self._earlier: dict[str, _Kept] = last._kept if last and last._account is account else {}
        self._kept: dict[str, _Kept] = {}

    async def read(self, key: str, model: Operation, send: Callable[[Repeat], Awaitable[Json]]) -> Json:
        """AWS is always asked. Equal keys must stand for equal requests."""
        kept = self._earlier.pop(key, None)  # Taken out, since a Repeat serves one call at a time.
        repeat = kept.repeat if kept else Repeat(model)
        reply = await send(repeat)
        if kept is None:
            kept = _Kept(repeat, pickle.dumps(reply))
            if self._take_room(key, kept):
                await repeat.confirm()
                self._kept[key] = kept
        elif reply is AS_BEFORE:
            reply = pickle.loads(kept.reply)
            if self._take_room(key, kept):
                self._kept[key] = kept
        return reply

    def close(self) -> None:
        """Forgets the reads that this batch has not repeated."""
        self._earlier.clear()

    def _take_room(self, key: str, kept: _Kept) -> bool:
        size = len(kept.reply) + _BYTES_OF_A_REQUEST + 2 * len(key)  # The request's body repeats the key.
        if size > self._room:
            return False
        self._room -= size
        return True
