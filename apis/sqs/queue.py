from datetime import datetime
from typing import Annotated

from apis.common import Region, TagMap
from apis.markers import Reference
from apis.model import Api, Model


class RedrivePolicy(Model):
    deadLetterTargetArn: Annotated[str | None, Reference("TODO")] = None
    maxReceiveCount: int


class QueueParameters(Model):
    contentBasedDeduplication: bool | None = None
    delaySeconds: int | None = None
    fifoQueue: bool | None = None
    kmsDataKeyReusePeriodSeconds: int | None = None
    kmsMasterKeyId: Annotated[str | None, Reference("TODO")] = None
    maximumMessageSize: int | None = None
    messageRetentionPeriod: int | None = None
    policy: str | None = None
    receiveMessageWaitTimeSeconds: int | None = None
    redrivePolicy: RedrivePolicy | None = None
    region: Region
    sseEnabled: bool | None = None
    tags: TagMap = None
    visibilityTimeout: int | None = None


class QueueObservation(Model):
    approximateNumberOfMessages: int | None = None
    approximateNumberOfMessagesDelayed: int | None = None
    approximateNumberOfMessagesNotVisible: int | None = None
    arn: str | None = None
    createdTimestamp: datetime | None = None
    lastModifiedTimestamp: datetime | None = None
    url: str | None = None


Queue = Api(
    kind="Queue",
    doc="TODO",
    parameters=QueueParameters,
    observation=QueueObservation,
    columns={"ARN": ".status.atProvider.arn"},
)
