"""The nodes that read."""

from apis.glue.nodes.parts import (
    Connector,
    ConnectorData,
    Named,
    Names,
    Options,
    RedshiftData,
    RedshiftStaging,
    SnowflakeData,
    Table,
    WithSchemas,
)
from apis.model import Model


class Catalog(Named, Table):
    pass


class CatalogDelta(Catalog, WithSchemas):
    additionalDeltaOptions: Options = None


class CatalogHudi(Catalog, WithSchemas):
    additionalHudiOptions: Options = None


class Bounds(Model):
    boundedFiles: int | None = None
    boundedSize: int | None = None


class PartitionedCatalog(Catalog):
    additionalOptions: Bounds | None = None
    partitionPredicate: str | None = None


class DirectJdbc(Catalog):
    connectionName: str | None = None
    connectionType: str | None = None
    redshiftTmpDir: str | None = None


class Redshift(Catalog, RedshiftStaging):
    pass


class AmazonRedshift(Named):
    data: RedshiftData | None = None


class Snowflake(WithSchemas):
    data: SnowflakeData | None = None


class Data(ConnectorData, WithSchemas):
    pass


class AthenaConnector(Connector):
    connectionTable: str | None = None
    schemaName: str | None = None


class JdbcOptions(Model):
    dataTypeMapping: Options = None
    filterPredicate: str | None = None
    jobBookmarkKeys: Names = None
    jobBookmarkKeysSortOrder: str | None = None
    lowerBound: int | None = None
    numPartitions: int | None = None
    partitionColumn: str | None = None
    upperBound: int | None = None


class JdbcConnector(Connector):
    additionalOptions: JdbcOptions | None = None
    connectionTable: str | None = None
    query: str | None = None


class SparkConnector(Connector):
    additionalOptions: Options = None


class S3Options(Bounds):
    enableSamplePath: bool | None = None
    samplePath: str | None = None


class S3(WithSchemas):
    additionalOptions: S3Options | None = None
    paths: Names = None


class S3Delta(S3):
    additionalDeltaOptions: Options = None


class S3Hudi(S3):
    additionalHudiOptions: Options = None


class S3Files(S3):
    compressionType: str | None = None
    exclusions: Names = None
    groupFiles: str | None = None
    groupSize: str | None = None
    maxBand: int | None = None
    maxFilesInBand: int | None = None
    recurse: bool | None = None


class S3Json(S3Files):
    jsonPath: str | None = None
    multiline: bool | None = None


class S3Csv(S3Files):
    escaper: str | None = None
    multiline: bool | None = None
    optimizePerformance: bool | None = None
    quoteChar: str | None = None
    separator: str | None = None
    skipFirst: bool | None = None
    withHeader: bool | None = None
    writeHeader: bool | None = None
