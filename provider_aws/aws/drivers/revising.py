"""An update that adds a revision is not safe to repeat, so one whose result is unknown waits until reads show it."""

import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from provider_aws.aws.drivers.driver import Busy
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.target.target import Target

_SENT_AT = "revising"  # The note of when an update began whose result we do not know.


@asynccontextmanager
async def adding_one_revision(target: Target, calls: Collection[str]) -> AsyncIterator[None]:
    """Around an update step that may make one of these calls."""
    lag = target.session.cluster.options.creation_grace or target.schema.lag
    if time.time() < target.notes.get(_SENT_AT, 0) + lag:
        raise Busy("the last update may have added a revision that AWS does not show yet")
    target.notes[_SENT_AT] = round(time.time(), 1)
    await target.checkpoint()  # A crash loses the reply too.
    try:
        yield
    except Exception as error:
        is_unsure = isinstance(error, AwsError) and not error.refused
        if is_unsure or any(call in calls for call, _ in target.trace.writes):
            target.notes[_SENT_AT] = round(time.time(), 1)  # The call may have taken most of the lag.
        else:
            del target.notes[_SENT_AT]
        raise
    del target.notes[_SENT_AT]
