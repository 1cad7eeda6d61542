"""The nodes that read from Kafka and Kinesis."""

from datetime import datetime

from apis.glue.nodes.parts import Named, Table
from apis.model import Model


class PreviewOptions(Model):
    pollingTime: int | None = None
    recordPollingLimit: int | None = None


class Stream(Named):
    dataPreviewOptions: PreviewOptions | None = None
    detectSchema: bool | None = None
    windowSize: int | None = None


class StreamOptions(Model):
    addRecordTimestamp: str | None = None
    classification: str | None = None
    delimiter: str | None = None
    emitConsumerLagMetrics: str | None = None
    numRetries: int | None = None
    retryIntervalMs: int | None = None
    startingTimestamp: datetime | None = None


class KafkaOptions(StreamOptions):
    assign: str | None = None
    bootstrapServers: str | None = None
    connectionName: str | None = None
    endingOffsets: str | None = None
    includeHeaders: bool | None = None
    maxOffsetsPerTrigger: int | None = None
    minPartitions: int | None = None
    pollTimeoutMs: int | None = None
    securityProtocol: str | None = None
    startingOffsets: str | None = None
    subscribePattern: str | None = None
    topicName: str | None = None


class KinesisOptions(StreamOptions):
    addIdleTimeBetweenReads: bool | None = None
    avoidEmptyBatches: bool | None = None
    describeShardInterval: int | None = None
    endpointURL: str | None = None
    idleTimeBetweenReadsInMs: int | None = None
    maxFetchRecordsPerShard: int | None = None
    maxFetchTimeInMs: int | None = None
    maxRecordPerRead: int | None = None
    maxRetryIntervalMs: int | None = None
    roleARN: str | None = None
    roleSessionName: str | None = None
    startingPosition: str | None = None
    streamARN: str | None = None
    streamName: str | None = None


class Kafka(Stream):
    streamingOptions: KafkaOptions | None = None


class Kinesis(Stream):
    streamingOptions: KinesisOptions | None = None


class CatalogKafka(Kafka, Table):
    pass


class CatalogKinesis(Kinesis, Table):
    pass
