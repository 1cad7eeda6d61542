from apis.glue.nodes import sources, streams, targets, transforms
from apis.model import Model


class Node(Model):
    """A node sets exactly one of these."""

    aggregate: transforms.Aggregate | None = None
    amazonRedshiftSource: sources.AmazonRedshift | None = None
    amazonRedshiftTarget: targets.AmazonRedshift | None = None
    applyMapping: transforms.ApplyMapping | None = None
    athenaConnectorSource: sources.AthenaConnector | None = None
    catalogDeltaSource: sources.CatalogDelta | None = None
    catalogHudiSource: sources.CatalogHudi | None = None
    catalogKafkaSource: streams.CatalogKafka | None = None
    catalogKinesisSource: streams.CatalogKinesis | None = None
    catalogSource: sources.Catalog | None = None
    catalogTarget: targets.Catalog | None = None
    connectorDataSource: sources.Data | None = None
    connectorDataTarget: targets.Data | None = None
    customCode: transforms.CustomCode | None = None
    directJDBCSource: sources.DirectJdbc | None = None
    directKafkaSource: streams.Kafka | None = None
    directKinesisSource: streams.Kinesis | None = None
    dropDuplicates: transforms.DropDuplicates | None = None
    dropFields: transforms.OnFields | None = None
    dropNullFields: transforms.DropNullFields | None = None
    dynamicTransform: transforms.DynamicTransform | None = None
    dynamoDBCatalogSource: sources.Catalog | None = None
    evaluateDataQuality: transforms.EvaluateFrame | None = None
    evaluateDataQualityMultiFrame: transforms.EvaluateFrames | None = None
    fillMissingValues: transforms.FillMissingValues | None = None
    filter: transforms.Filter | None = None
    governedCatalogSource: sources.PartitionedCatalog | None = None
    governedCatalogTarget: targets.PartitionedCatalog | None = None
    jDBCConnectorSource: sources.JdbcConnector | None = None
    jDBCConnectorTarget: targets.JdbcConnector | None = None
    join: transforms.Join | None = None
    merge: transforms.Merge | None = None
    microsoftSQLServerCatalogSource: sources.Catalog | None = None
    microsoftSQLServerCatalogTarget: targets.Catalog | None = None
    mySQLCatalogSource: sources.Catalog | None = None
    mySQLCatalogTarget: targets.Catalog | None = None
    oracleSQLCatalogSource: sources.Catalog | None = None
    oracleSQLCatalogTarget: targets.Catalog | None = None
    pIIDetection: transforms.PiiDetection | None = None
    postgreSQLCatalogSource: sources.Catalog | None = None
    postgreSQLCatalogTarget: targets.Catalog | None = None
    recipe: transforms.Recipe | None = None
    redshiftSource: sources.Redshift | None = None
    redshiftTarget: targets.Redshift | None = None
    relationalCatalogSource: sources.Catalog | None = None
    renameField: transforms.RenameField | None = None
    s3CatalogDeltaSource: sources.CatalogDelta | None = None
    s3CatalogHudiSource: sources.CatalogHudi | None = None
    s3CatalogSource: sources.PartitionedCatalog | None = None
    s3CatalogTarget: targets.PartitionedCatalog | None = None
    s3CsvSource: sources.S3Csv | None = None
    s3DeltaCatalogTarget: targets.LakeCatalog | None = None
    s3DeltaDirectTarget: targets.LakeDirect | None = None
    s3DeltaSource: sources.S3Delta | None = None
    s3DirectTarget: targets.S3Direct | None = None
    s3GlueParquetTarget: targets.S3Parquet | None = None
    s3HudiCatalogTarget: targets.LakeCatalog | None = None
    s3HudiDirectTarget: targets.LakeDirect | None = None
    s3HudiSource: sources.S3Hudi | None = None
    s3JSONSource: sources.S3Json | None = None
    s3ParquetSource: sources.S3Files | None = None
    selectFields: transforms.OnFields | None = None
    selectFromCollection: transforms.SelectFromCollection | None = None
    snowflakeSource: sources.Snowflake | None = None
    snowflakeTarget: targets.Snowflake | None = None
    sparkConnectorSource: sources.SparkConnector | None = None
    sparkConnectorTarget: targets.SparkConnector | None = None
    sparkSQL: transforms.SparkSql | None = None
    spigot: transforms.Spigot | None = None
    splitFields: transforms.OnFields | None = None
    union: transforms.Union | None = None
