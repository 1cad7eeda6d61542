"""What Resolver reports of both endpoints and rules."""

from apis.model import Model


class ResolverObservation(Model):
    arn: str | None = None
    creationTime: str | None = None
    creatorRequestID: str | None = None
    id: str | None = None
    modificationTime: str | None = None
    status: str | None = None
    statusMessage: str | None = None
