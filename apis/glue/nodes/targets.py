"""The nodes that write."""

from apis.glue.nodes.parts import (
    Connector,
    ConnectorData,
    Names,
    Options,
    Paths,
    RedshiftData,
    RedshiftStaging,
    SnowflakeData,
    Table,
    WithInputs,
)
from apis.model import Model


class Catalog(WithInputs, Table):
    pass


class CatalogChangePolicy(Model):
    enableUpdateCatalog: bool | None = None
    updateBehavior: str | None = None


class PartitionedCatalog(Catalog):
    partitionKeys: Paths = None
    schemaChangePolicy: CatalogChangePolicy | None = None


class LakeCatalog(PartitionedCatalog):
    additionalOptions: Options = None


class DirectChangePolicy(CatalogChangePolicy, Table):
    pass


class S3Parquet(WithInputs):
    compression: str | None = None
    partitionKeys: Paths = None
    path: str | None = None
    schemaChangePolicy: DirectChangePolicy | None = None


class S3Direct(S3Parquet):
    format: str | None = None


class LakeDirect(S3Direct):
    additionalOptions: Options = None


class UpsertOptions(Model):
    connectionName: str | None = None
    tableLocation: str | None = None
    upsertKeys: Names = None


class Redshift(Catalog, RedshiftStaging):
    upsertRedshiftOptions: UpsertOptions | None = None


class AmazonRedshift(WithInputs):
    data: RedshiftData | None = None


class Snowflake(WithInputs):
    data: SnowflakeData | None = None


class Data(ConnectorData, WithInputs):
    pass


class SparkConnector(Connector, WithInputs):
    additionalOptions: Options = None


class JdbcConnector(SparkConnector):
    connectionTable: str | None = None
