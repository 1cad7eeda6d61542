"""The base of tests/aws/<service>.py, which adds what AWS does and the emulator does not."""

import importlib
import importlib.util
import keyword
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from botocore.exceptions import ClientError


def refusal(code, message="", status=400):
    """`raise refusal(...)` answers with an AWS error."""
    return ClientError(
        {"Error": {"Code": code, "Message": message}, "ResponseMetadata": {"HTTPStatusCode": status}}, ""
    )


def code_of(error):
    return error.response["Error"]["Code"]


@dataclass
class Call:
    service: str
    name: str
    params: dict
    region: str
    key: str | None = None
    origin: tuple | None = None  # The kind, the object and the call as the kind's code names it.
    step: int | None = None  # Of the kind's update steps.
    error: str | None = None
    forwarded: bool = False
    send: Callable = field(default=None, repr=False)

    def __getitem__(self, member):
        return self.params[member]

    def get(self, member, default=None):
        return self.params.get(member, default)

    def forward(self, **changes):
        """The emulator's reply. A member set to None is left out."""
        self.forwarded = True
        return self.send(
            self.name, {name: value for name, value in (self.params | changes).items() if value is not None}
        )


class Service:
    """One service in one account and region. A method named after an operation answers it: `def name(self, call)`.

    Calls come one at a time. Replies are checked against botocore's model, and so are the codes of errors raised here.
    """

    emulator = "moto"  # Or "ministack".
    refuses_repeats = ()
    """The creates that do not answer a repeated idempotency token with the first result, as others do here."""

    def __init__(self, aws, region, client):
        self.aws, self.region, self.account = aws, region, aws.id
        self.client = client
        """boto3, straight to the emulator."""
        self.lock, self.tokens = threading.RLock(), {}
        self.start()

    def start(self):
        """Sets up its state."""

    def answer(self, call):
        """Override it for what holds for every call."""
        return getattr(self, call.name, Call.forward)(call)


@cache
def service_class(service):
    module = f"tests.aws.{service.replace('-', '_')}{'_' * keyword.iskeyword(service)}"
    return importlib.import_module(module).SERVICE if importlib.util.find_spec(module) else Service
