"""One resource in AWS, with the calls and Secrets that a driver may use for it."""

import time
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from apis.model import Api
from provider_aws.aws.schema.kind_schema import KindSchema
from provider_aws.aws.schema.mapping import search
from provider_aws.aws.sdk import models
from provider_aws.aws.sdk.calls import Origin, origin
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.nonces import NONCE_TAG, OLDER_NONCE_TAG
from provider_aws.aws.sdk.repeats import Repeat
from provider_aws.aws.sdk.replies import LARGEST_LISTING, ReplyTooLarge, last_reply_size
from provider_aws.aws.target.reads import digest_of
from provider_aws.aws.target.session import Session, Trace, WouldRepeat, Write, request_of
from provider_aws.aws.target.siblings import Sibling
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.names import CREATE_PENDING
from provider_aws.managed.model.policies import Policies
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.documents import Json
from provider_aws.runtime.secrets import Secret


@dataclass(frozen=True, eq=False)
class Target:
    schema: KindSchema
    session: Session
    managed: Managed
    policies: Policies
    region: str
    name: str
    """The external name."""
    spec: Json
    """`forProvider`, resolved. In an update, what is held back or cannot change has AWS's value."""
    notes: Json
    """A few small, public values of the kind's own, kept in the record."""
    trace: Trace
    write: Write | None

    def but(self, **changes: Any) -> Self:
        """A copy, such as `ctx.but(region=peer_region)`."""
        other = object.__new__(type(self))  # `dataclasses.replace` takes several times as long.
        other.__dict__.update(self.__dict__, **changes)
        return other

    @property
    def account(self) -> str:
        return self.session.account.id

    @property
    def partition(self) -> str:
        return self.session.account.partition

    @property
    def token(self) -> str:
        """The nonce of the create under way."""
        return self.managed.record.nonce

    @property
    def can_repeat_create(self) -> bool:
        """Would AWS answer a repeat of the open create with the first result?"""
        naming, age = self.schema.naming, time.time() - self.managed.time_of(CREATE_PENDING)
        return naming.can_repeat_create and bool(self.token) and age < naming.repeat_window

    @property
    def nonce_tag(self) -> str:
        """The key of the tag that carries the nonce."""
        is_older = self.token and OLDER_NONCE_TAG in self.managed.record.tags
        return OLDER_NONCE_TAG if is_older else NONCE_TAG

    def arn(self, resource: str, service: str | None = None) -> str:
        region = "" if self.schema.is_global else self.region
        return f"arn:{self.partition}:{service or self.schema.service}:{region}:{self.account}:{resource}"

    async def call(self, call: str, /, **params: Any) -> Json:
        """Parameters that are None are left out. `service:method` calls another service than the kind's."""
        given, trace = {name: value for name, value in params.items() if value is not None}, self.trace
        if not models.is_read(call):
            write = self._may_write(call)
            if write.just_sent and not trace.writes and request_of(call, given) <= write.just_sent:
                raise WouldRepeat
            self.session.reads.drop()
            reply = await self._send(call, given)
            trace.writes.append((call, given))
            return reply
        if trace.replies is None:
            return await self._read(call, given)
        if (key := repr((self.region, call, given))) not in trace.replies:
            trace.replies[key] = await self._read(call, given)
        return trace.replies[key]

    async def attempt(self, call: str, ignoring: Collection[str], /, **params: Any) -> Json | None:
        """A call whose failure with one of these codes gives None."""
        try:
            return await self.call(call, **params)
        except AwsError as error:
            if error.code in ignoring:
                return None
            raise

    async def pages(self, call: str, /, **params: Any) -> AsyncIterator[Json]:
        tokens, more = models.page_tokens(self.schema.service, call)
        size = 0
        while True:
            page = await self.call(call, **params)
            if (size := size + last_reply_size.get()) > LARGEST_LISTING:
                message = f"its pages are larger than {LARGEST_LISTING >> 20} MiB together"
                raise AwsError(call, ReplyTooLarge.__name__, message, refused=False)
            yield page
            following = {member: search(place, page) or None for member, place in tokens.items()}
            if not any(following.values()) or (more and not search(more, page)):
                return
            if following.items() <= params.items():
                raise Failure(f"{call} returned the same page token twice")
            params |= following
            self.session.reads.drop()  # A page's token may not work again.

    async def items(self, call: str, expression: str, /, **params: Any) -> list[Any]:
        """What a JMESPath finds on every page."""
        return [item async for page in self.pages(call, **params) for item in search(expression, page) or ()]

    async def admit(self) -> None:
        """Waits for this reconcile's turn under the shared rate limit. Every call does so by itself."""
        await self.session.admission.wait()

    async def checkpoint(self) -> None:
        """Stores the notes now, for a write that must not be sent unless the record knows of it."""
        await self._may_write("checkpoint").access.checkpoint()

    async def secret(self, selector: Json) -> str:
        """The text that a SecretKeySelector names. It is hidden in messages from then on."""
        raw = await self.session.cluster.secret_value(self.managed.id, self.managed.id.namespace, selector)
        try:
            return self.hide(raw.decode())
        except UnicodeDecodeError:
            raise Failure(f'the key "{selector["key"]}" of Secret "{selector["name"]}" is not UTF-8 text') from None

    async def whole_secret(self, reference: Json) -> Secret | None:
        """The Secret that a SecretReference names. Give `hide` whatever of it is sent to AWS."""
        cluster, reader = self.session.cluster, self.managed.id
        return await cluster.secret(reader, cluster.secret_key(reader.namespace, reference))

    async def create_secret(self, reference: Json, data: dict[str, bytes], secret_type: str) -> None:
        """The Secret has no owner, and one that exists is never changed."""
        key = self.session.cluster.secret_key(self.managed.id.namespace, reference)
        await self._may_write("create_secret").access.secrets.write(key, None, data, {}, secret_type)

    def hide(self, secret: str) -> str:
        self.session.hidden.add(secret)
        return secret

    def keep(self, key: str, secret: str) -> None:
        """For a connection detail that AWS shows only in its answer to a create. It is stored before the name is."""
        self.trace.kept[key] = self.hide(secret)

    def come_back_in(self, seconds: float) -> None:
        """Asks for the next read sooner than the next poll."""
        self.trace.due_in = min(seconds, self.trace.due_in or seconds)

    async def siblings(self, kind: str, api: Api, parent: str | None = None) -> list[Sibling]:
        """Every object of a `group/Kind`, or only those whose field `parent` names this resource or may come to."""
        self.session.reads.drop()
        return await self.session.siblings.of(
            self.managed.id, self.session.realm, kind, api, (parent, self.name) if parent else None
        )

    def _may_write(self, what: str) -> Write:
        if self.write is None:
            raise PermissionError(f"{what} was called while only reading")
        return self.write

    async def _read(self, call: str, params: Json) -> Json:
        if batch := self.session.batch_replies:
            model = models.operation(self.schema.service, call)
            return await batch.read(repr((self.region, call, params)), model, partial(self._send, call, params))
        log = self.session.reads
        if (read := log.read_of(self.region, call, params)) is None:
            return await self._send(call, params)
        try:
            reply = log.just_read.pop(read) if read in log.just_read else await self._send(call, params)
            if isinstance(reply, AwsError):
                raise reply
        except AwsError as error:  # Such as for a setting that the resource does not have.
            log.answers.append((read, digest_of(error.code)))
            raise
        log.answers.append((read, digest_of(reply)))
        return reply

    async def _send(self, call: str, params: Json, repeat: Repeat | None = None) -> Json:
        await self.admit()
        session, object_id = self.session, self.managed.id
        before = origin.set(Origin(object_id.type, object_id.name, call, self.write.step if self.write else None))
        try:
            service, method = models.split_call(self.schema.service, call)
            return await session.account.call(self.region, service, method, params, session.hidden, repeat)
        finally:
            origin.reset(before)
