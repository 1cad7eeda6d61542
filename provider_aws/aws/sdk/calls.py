"""Makes one AWS call: within its budget, and repeated only where that is safe."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Callable, Collection
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from prometheus_client import Counter

from provider_aws.aws.sdk.budget import DOCUMENTED_RATES, Budget
from provider_aws.aws.sdk.clients import Clients
from provider_aws.aws.sdk.errors import AwsError, translate
from provider_aws.aws.sdk.models import is_read, operation, partition_of
from provider_aws.aws.sdk.repeats import AS_BEFORE, Repeat
from provider_aws.aws.sdk.replies import Replies, ReplyTooLarge, current_replies
from provider_aws.aws.sdk.transport import Reading, ReadPool, current_reading
from provider_aws.runtime.documents import Json
from provider_aws.runtime.logs import log

CALLS = Counter("aws_api_calls", "Calls to AWS.", ["service", "operation", "api_version"])
THROTTLED = Counter("aws_api_throttles", "Calls that AWS throttled.", ["service", "operation"])
_PAUSES = (0.2, 0.4, 0.8)  # Before each repeat.


class Origin(NamedTuple):
    """On whose behalf a call is made."""

    kind: str
    object: str
    call: str  # As the kind's code names it.
    step: int | None  # Its place among the kind's update steps.


origin: ContextVar[Origin | None] = ContextVar("origin", default=None)


@dataclass
class Caller:
    budgets: dict[tuple[str, str, str, bool], Budget] = field(default_factory=dict)
    before_write: Callable[[], None] = lambda: None
    limits_replies: bool = False
    replies: defaultdict[str, Replies] = field(default_factory=lambda: defaultdict(Replies))
    read_pool: ReadPool | None = None

    async def call(
        self,
        clients: Clients,
        account: str,
        region: str,
        service: str,
        method: str,
        params: Json,
        secrets: Collection[str] = (),
        repeat: Repeat | None = None,
    ) -> Json:
        """With a `repeat`, the result may be AS_BEFORE."""
        model, reads = operation(service, method), is_read(method)
        # An endpoint can claim to be any account, so its throttling must not slow the real one.
        where = f"{account}@{clients.endpoint_id}"
        budget, client = self._budget(where, region, service, reads), await clients.get(service, region)
        labels = model.service_model.service_id, model.name

        async def attempt() -> Json:
            await budget.take()
            keys = await clients.keys()
            if not reads:
                self.before_write()
                log.debug("writing to AWS", operation=model.name, region=region, origin=origin.get())
            CALLS.labels(*labels, "2").inc()
            current_replies.set(self.replies[where] if self.limits_replies else None)
            before = current_reading.set(Reading(self.read_pool, repeat) if reads and self.read_pool else None)
            try:
                is_as_before = repeat and await repeat.is_answered_as_before(keys)
                reply: Json = AS_BEFORE if is_as_before else await getattr(client, method)(**params)
            except Exception as cause:
                hint = "" if partition_of(region)[1] else f' (unknown region "{region}"?)'
                error = translate(model.name, cause, secrets, hint)
                if error.throttled:
                    THROTTLED.labels(*labels).inc()
                    budget.throttled()
                raise error from None
            finally:
                current_reading.reset(before)
            budget.succeeded()
            reply.pop("ResponseMetadata", None)
            return reply

        # Not tenacity: it leaves a reference cycle for every call, and collecting those slows a large fleet.
        for longest_pause in _PAUSES:
            try:
                return await attempt()
            except AwsError as error:
                if not (error.throttled or (reads and not error.refused)) or error.code == ReplyTooLarge.__name__:
                    raise
            await asyncio.sleep(random.uniform(0, longest_pause))
        return await attempt()

    async def close(self) -> None:
        if self.read_pool:
            await self.read_pool.close()

    def _budget(self, account: str, region: str, service: str, reads: bool) -> Budget:
        # Most services count reads and writes apart.
        key = account, region, service, reads and service not in DOCUMENTED_RATES
        if key not in self.budgets:
            self.budgets[key] = Budget(DOCUMENTED_RATES.get(service))
        return self.budgets[key]
