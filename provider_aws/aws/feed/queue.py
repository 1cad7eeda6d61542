"""Long-polls one SQS queue."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from prometheus_client import Counter

from provider_aws.aws.feed.events import change_in, is_management_call
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.managed.changes.watchlist import Change
from provider_aws.managed.model.errors import Failure
from provider_aws.managed.model.identity import ConfigId

MESSAGES = Counter("crossplane_change_feed_messages", "Messages read from change queues.", ["result"])
_BATCH, _LONGEST_WAIT = 10, 20  # SQS's limits.
_READERS_OF_A_BACKLOG = 8
# The least time that a read takes, with events and without, so that an endpoint which never waits takes little CPU.
_SHORTEST_READ, _SHORTEST_EMPTY_READ = 0.05, 1.0


class ChangeQueue:
    def __init__(
        self,
        url: str,
        region: str,
        sign_in: Callable[[ConfigId, str], Awaitable[Account]],
        on_change: Callable[[Change], None],
    ) -> None:
        self.configs: list[ConfigId] = []
        """Those that name it. It is read with the first whose credentials work."""
        self.problem = ""
        self._is_a_feed = False  # Until that is shown, the URL may be that of a queue with real work.
        self._url, self._region, self._sign_in, self._on_change = url, region, sign_in, on_change

    async def run(self, longest_pause: float, on_problem: Callable[[], None]) -> None:
        """`on_problem` is called when one begins or ends."""
        failures = 0
        while True:
            config, problem = self.configs[0], ""
            try:
                account = await self._sign_in(config, self._region)
                is_full, failures = await self._read(account, 1 if self.problem else _LONGEST_WAIT), 0
                while is_full:
                    reads = (self._read(account, 1) for _ in range(_READERS_OF_A_BACKLOG))
                    is_full = all(await asyncio.gather(*reads))
            except Failure as failure:
                failures += 1
                self.configs.sort(key=lambda each: each == config)
                if failures < len(self.configs):
                    continue
                # The message names a role, which another tenant that shares the queue must not see.
                cause = failure.code if isinstance(failure, AwsError) else "no configuration can sign in"
                problem = cause if self.configs[1:] else self.problem or str(failure)
            if problem != self.problem:
                self.problem = problem
                on_problem()
            await asyncio.sleep(min(2.0 ** min(failures - len(self.configs), 10), longest_pause) if problem else 0)

    async def _read(self, account: Account, wait: int) -> bool:
        """Returns whether more may be waiting."""
        began = time.monotonic()
        request = {"QueueUrl": self._url, "MaxNumberOfMessages": _BATCH, "WaitTimeSeconds": wait}
        messages = (await account.call(self._region, "sqs", "receive_message", request, set())).get("Messages", [])
        handled: list[dict[str, str]] = []
        for message in messages:
            change = change_in(message.get("Body", ""))
            MESSAGES.labels("event" if change else "not_an_event").inc()
            if not change:
                continue
            self._on_change(change)
            self._is_a_feed = self._is_a_feed or is_management_call(message["Body"])
            if self._is_a_feed and "ReceiptHandle" in message:
                handled.append({"Id": str(len(handled)), "ReceiptHandle": message["ReceiptHandle"]})
        if handled:
            request = {"QueueUrl": self._url, "Entries": handled}
            await account.call(self._region, "sqs", "delete_message_batch", request, set())
        await asyncio.sleep(began + (_SHORTEST_READ if handled else _SHORTEST_EMPTY_READ) - time.monotonic())
        return len(handled) == _BATCH
