"""Tells that a poll would change nothing, from the same reads as a reconcile makes but with no comparison."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import starmap
from weakref import WeakValueDictionary

import orjson

from provider_aws.aws.engine.accounts import Accounts, spec_of
from provider_aws.aws.engine.poll_groups import PollGroups
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.calls import Origin, origin
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import operation, split_call
from provider_aws.aws.sdk.repeats import AS_BEFORE, Repeat
from provider_aws.aws.target.reads import Read, digest_of
from provider_aws.managed.cluster.cluster import Cluster, admits
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import ConfigId, ObjectId
from provider_aws.runtime.documents import Json, digest
from provider_aws.runtime.kube import KubeError
from provider_aws.runtime.limiter import TokenBucket

_READER = ObjectId("idle poll", "", "")  # So that new credentials do not wake every object.
_FRESH_SECONDS = 1.0
# Connections close between polls, and a new one costs more than a call. So a group's reads take turns on a few.
_FEWEST_CONNECTIONS, _MEMBERS_FOR_ONE_MORE = 3, 10
_LONGEST_WAIT_FOR_A_TURN = 1.0  # So that one object's slow calls hold up no other's edit.


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """All that an object's last poll learnt from AWS, and what it signed in with."""

    item: str | None  # Of its item in the batch. None if the poll used no batch.
    in_large_group: bool  # A group that grows large has cheaper reads.
    answers: Sequence[tuple[Read, bytes]]
    account: Account
    region: str
    config: ConfigId
    config_digest: str
    repeats: dict[tuple[Read, bytes], Repeat] = field(default_factory=dict)  # By answer.


@asynccontextmanager
async def _taking_turns(connections: asyncio.Semaphore) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_LONGEST_WAIT_FOR_A_TURN if connections.locked() else None):
            has_turn: bool = await connections.acquire()
    except TimeoutError:
        has_turn = False
    try:
        yield
    finally:
        if has_turn:
            connections.release()


async def _send_again(
    object_id: ObjectId, service: str, account: Account, read: Read, repeat: Repeat
) -> Json | AwsError:
    before = origin.set(Origin(object_id.type, object_id.name, read.call, None))
    try:
        return await account.call(
            read.region, *split_call(service, read.call), orjson.loads(read.params), set(), repeat
        )
    except AwsError as error:
        return error.with_traceback(None)
    finally:
        origin.reset(before)


class IdlePolls:
    def __init__(self, cluster: Cluster, accounts: Accounts, poll_groups: PollGroups, limit: TokenBucket) -> None:
        self._cluster, self._accounts, self._poll_groups, self._limit = cluster, accounts, poll_groups, limit
        self._just_read: dict[ObjectId, tuple[Account, dict[Read, Json | AwsError]]] = {}
        self._connections: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    async def is_unchanged(self, object_id: ObjectId, service: str, last: Fingerprint) -> bool:
        """If so, the object's item in the batch is used up."""
        if last.item is None and not last.answers:  # Its kind reads by some means of its own.
            return False
        if last.answers and last.in_large_group != self._poll_groups.is_large(object_id):
            return False
        if last.item is not None and not await self._poll_groups.shows(object_id, last.item):
            return False
        try:
            if last.answers and not await self._has_same_answers(object_id, service, last):
                return False
        except (Failure, KubeError):  # The reconcile will meet it too, and report it.
            return False
        if last.item is not None:
            self._poll_groups.use_up(object_id)
        return True

    def just_read(self, object_id: ObjectId, account: Account) -> dict[Read, Json | AwsError]:
        """The answers by which `is_unchanged` has just found a change, so that those reads are not sent twice."""
        read_with, replies = self._just_read.pop(object_id, (None, {}))
        return replies if read_with is account else {}

    async def _has_same_answers(self, object_id: ObjectId, service: str, last: Fingerprint) -> bool:
        if not await self._is_signed_in_as_before(object_id, last):
            return False
        await self._limit.take((object_id.namespace, last.account.id, last.region))
        replies: dict[Read, Json | AwsError] = {}
        connections = self._connections.setdefault(
            (object_id.type, last.config, last.region),
            asyncio.Semaphore(_FEWEST_CONNECTIONS + self._poll_groups.size(object_id) // _MEMBERS_FOR_ONE_MORE),
        )

        async def is_same(read: Read, expected: bytes) -> bool:
            if (repeat := last.repeats.get((read, expected))) is None:
                repeat = last.repeats[read, expected] = Repeat(operation(service, read.call))
            async with _taking_turns(connections):
                reply = await _send_again(object_id, service, last.account, read, repeat)
            if reply is AS_BEFORE:
                return True
            replies[read] = reply
            if digest_of(reply.code if isinstance(reply, AwsError) else reply) != expected:
                return False
            if not isinstance(reply, AwsError) or reply.rejected:  # Throttling must still reach the call budget.
                await repeat.confirm()
            return True

        first, *others = dict.fromkeys(last.answers)
        # The first read is of the resource itself, and the others may depend on what it shows.
        if await is_same(*first) and (not others or all(await asyncio.gather(*starmap(is_same, others)))):
            return True
        self._just_read[object_id] = last.account, replies
        asyncio.get_running_loop().call_later(_FRESH_SECONDS, self._just_read.pop, object_id, None)
        return False

    async def _is_signed_in_as_before(self, object_id: ObjectId, last: Fingerprint) -> bool:
        config = await self._cluster.read(last.config.resource, last.config.key)
        if config is None or not admits(config, object_id.namespace):
            return False
        spec = spec_of(config)
        if digest(spec) != last.config_digest:
            return False
        return await self._accounts.sign_in(_READER, last.config, spec, last.region or None) is last.account
