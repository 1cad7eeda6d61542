"""Reads a poll group once in each poll, and hands each of its objects its own item."""

import asyncio
from dataclasses import dataclass, replace

from provider_aws.aws.drivers.driver import LARGE_GROUP, Reader
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.batch_replies import BatchReplies
from provider_aws.aws.target.reads import ReadLog, digest_of
from provider_aws.aws.target.session import Trace
from provider_aws.aws.target.target import Target
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.cluster.index import PollGroup
from provider_aws.managed.model.identity import ObjectId
from provider_aws.runtime.documents import Json, digest
from provider_aws.runtime.logs import log

_POLLS_TO_KEEP_REPLIES = 2


@dataclass
class _Batch:
    unread: dict[ObjectId, Json | None]  # The members that have not taken their item. It is None until it is fetched.
    fetched: asyncio.Future[None]
    config: str  # A digest of the configuration that it was read with, since default tags are part of that.


def fingerprint_of(item: Json, config: str) -> str:
    return digest_of([item, config]).hex()


class PollGroups:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._batches: dict[PollGroup, _Batch] = {}
        self._replies: dict[PollGroup, BatchReplies] = {}

    async def item(self, target: Target, reader: Reader, config: Json) -> Json | None:
        """An item is handed out once, so an object's next poll reads its group anew."""
        object_id = target.managed.id
        summary = self._cluster.index.summaries.get(object_id)
        if summary is None:
            return None
        batch = self._batches.get(summary.poll_group)
        if batch is None or object_id not in batch.unread:
            batch = self._batches[summary.poll_group] = self._start(target, reader, summary.poll_group, config)
        await asyncio.shield(batch.fetched)
        return batch.unread.pop(object_id, None)

    def size(self, object_id: ObjectId) -> int:
        """Of the object's group."""
        index = self._cluster.index
        summary = index.summaries.get(object_id)
        return len(index.poll_groups[summary.poll_group]) if summary else 0

    def is_large(self, object_id: ObjectId) -> bool:
        return self.size(object_id) >= LARGE_GROUP

    async def shows(self, object_id: ObjectId, fingerprint: str) -> bool:
        """Does a batch that another member began have an item with this fingerprint for the object?"""
        batch = self._batch_of(object_id)
        if batch is None or object_id not in batch.unread:
            return False
        if not batch.fetched.done():
            await asyncio.wait([batch.fetched])
        item = batch.unread.get(object_id)
        return item is not None and fingerprint_of(item, batch.config) == fingerprint

    def use_up(self, object_id: ObjectId) -> None:
        if batch := self._batch_of(object_id):
            batch.unread.pop(object_id, None)

    def _batch_of(self, object_id: ObjectId) -> _Batch | None:
        summary = self._cluster.index.summaries.get(object_id)
        return self._batches.get(summary.poll_group) if summary else None

    def _start(self, first: Target, reader: Reader, group: PollGroup, config: Json) -> _Batch:
        replies = self._next_replies(first, group)
        members = self._members(first, group, replies)

        async def fetch() -> None:
            try:
                batch.unread.update(zip(members, await reader.read_together(list(members.values())), strict=True))
            except Exception as error:  # One member's odd record or item must not fail the others.
                if isinstance(error, AwsError) and error.throttled:  # Reading one by one would make it worse.
                    raise
                log.info("cannot read a batch, so each is read directly", kind=group.type, error=str(error))
            finally:
                if replies:
                    replies.close()
                asyncio.get_running_loop().call_later(self._cluster.options.poll / 2, self._expire, group, batch)

        batch = _Batch(dict.fromkeys(members), asyncio.ensure_future(fetch()), digest(config))
        batch.fetched.add_done_callback(lambda done: self._drop_if_failed(done, group, batch))
        return batch

    def _next_replies(self, first: Target, group: PollGroup) -> BatchReplies | None:
        options = self._cluster.options
        if options.planning:  # A plan reads each group once.
            return None
        replies = BatchReplies(first.session.account, self.size(first.managed.id), self._replies.get(group))
        self._replies[group] = replies
        asyncio.get_running_loop().call_later(_POLLS_TO_KEEP_REPLIES * options.poll, self._forget, group, replies)
        return replies

    def _forget(self, group: PollGroup, replies: BatchReplies) -> None:
        if self._replies.get(group) is replies:
            del self._replies[group]

    def _members(self, first: Target, group: PollGroup, replies: BatchReplies | None) -> dict[ObjectId, Target]:
        """Each has its name and its identity fields only. The whole batch takes one token from the rate limit."""
        index, shard = self._cluster.index, self._cluster.options.shard
        admission = first.session.admission.anew()
        session = replace(first.session, admission=admission, hidden=set(), reads=ReadLog(), batch_replies=replies)
        blank = first.but(session=session, trace=Trace(), notes={})
        members = {first.managed.id: blank.but(spec=first.schema.identity_of(first.spec))}
        for member in index.poll_groups[group]:
            summary = index.summaries[member]
            is_polled = summary.name and not summary.deleting and shard.matches(summary.labels or {})
            if is_polled and summary.at.get("account") == first.account:
                members.setdefault(member, blank.but(name=summary.name, spec=summary.at.get("spec", {})))
        return members

    def _drop_if_failed(self, done: asyncio.Future[None], group: PollGroup, batch: _Batch) -> None:
        if done.cancelled() or done.exception():
            self._expire(group, batch)

    def _expire(self, group: PollGroup, batch: _Batch) -> None:
        if self._batches.get(group) is batch:
            del self._batches[group]
