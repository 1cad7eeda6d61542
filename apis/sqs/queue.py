from datetime import datetime
from typing import Annotated

from apis.common import Region, TagMap
from apis.markers import ARN, Aws, AwsDefault, Clearable, CreateOnly, Reference, Volatile
from apis.meaning import PolicyDocument
from apis.model import Api, Model


class RedrivePolicy(Model):
    deadLetterTargetArn: Annotated[str | None, Reference("sqs/Queue", ARN)] = None
    maxReceiveCount: int


class QueueParameters(Model):
    contentBasedDeduplication: bool | None = None
    delaySeconds: Annotated[int | None, AwsDefault(0)] = None
    fifoQueue: Annotated[bool | None, CreateOnly] = None
    kmsDataKeyReusePeriodSeconds: Annotated[int | None, AwsDefault(300)] = None
    kmsMasterKeyId: Annotated[str | None, Reference("kms/Key")] = None
    maximumMessageSize: Annotated[int | None, AwsDefault(1048576)] = None
    messageRetentionPeriod: Annotated[int | None, AwsDefault(345600)] = None
    policy: Annotated[str | None, Clearable(""), PolicyDocument] = None
    receiveMessageWaitTimeSeconds: Annotated[int | None, AwsDefault(0)] = None
    redrivePolicy: Annotated[RedrivePolicy | None, Clearable()] = None
    region: Region
    sseEnabled: Annotated[bool | None, Aws("SqsManagedSseEnabled"), AwsDefault(True)] = None
    tags: TagMap = None
    visibilityTimeout: Annotated[int | None, AwsDefault(30)] = None


class QueueObservation(Model):
    approximateNumberOfMessages: Annotated[int | None, Volatile] = None
    approximateNumberOfMessagesDelayed: Annotated[int | None, Volatile] = None
    approximateNumberOfMessagesNotVisible: Annotated[int | None, Volatile] = None
    arn: Annotated[str | None, Aws("QueueArn")] = None
    createdTimestamp: datetime | None = None
    lastModifiedTimestamp: datetime | None = None
    url: Annotated[str | None, Aws("QueueUrl")] = None


Queue = Api(
    kind="Queue",
    doc="An SQS queue. The external name is its name, which for a FIFO queue ends in .fifo.",
    parameters=QueueParameters,
    observation=QueueObservation,
    columns={"ARN": ".status.atProvider.arn"},
)
