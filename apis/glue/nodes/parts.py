"""What nodes of several sorts have in common."""

from typing import Annotated

from apis.markers import Ordered, Wire
from apis.model import Model

Names = Annotated[list[str] | None, Ordered]
Paths = Annotated[list[Annotated[list[str], Ordered]] | None, Ordered]
Options = dict[str, str] | None


class Named(Model):
    name: str | None = None


class WithInputs(Named):
    inputs: Names = None


class Column(Named):
    type_: str | None = None


class OutputSchema(Model):
    columns: Annotated[list[Column] | None, Ordered] = None


class WithSchemas(Named):
    outputSchemas: Annotated[list[OutputSchema] | None, Ordered] = None


class Table(Model):
    database: str | None = None
    table: str | None = None


class Connector(WithSchemas):
    connectionName: str | None = None
    connectionType: str | None = None
    connectorName: str | None = None


class ConnectorData(Named):
    connectionType: str | None = None
    data: Options = None


class RedshiftStaging(Model):
    redshiftTmpDir: str | None = None
    tmpDirIAMRole: str | None = None


class Choice(Model):
    description: str | None = None
    label: str | None = None
    value: str | None = None


class WarehouseData(Model):
    action: str | None = None
    connection: Choice | None = None
    iamRole: Choice | None = None
    mergeAction: str | None = None
    mergeClause: str | None = None
    mergeWhenMatched: str | None = None
    mergeWhenNotMatched: str | None = None
    postAction: str | None = None
    preAction: str | None = None
    sampleQuery: str | None = None
    selectedColumns: Annotated[list[Choice] | None, Ordered] = None
    sourceType: str | None = None
    stagingTable: str | None = None
    tableSchema: Annotated[list[Choice] | None, Ordered] = None
    tempDir: str | None = None
    upsert: bool | None = None


class AdvancedOption(Model):
    key: str | None = None
    value: str | None = None


class RedshiftData(WarehouseData):
    accessType: str | None = None
    advancedOptions: list[AdvancedOption] | None = None
    catalogDatabase: Choice | None = None
    catalogRedshiftSchema: str | None = None
    catalogRedshiftTable: str | None = None
    catalogTable: Choice | None = None
    crawlerConnection: str | None = None
    schema_: Annotated[Choice | None, Wire("schema")] = None
    table: Choice | None = None
    tablePrefix: str | None = None


class SnowflakeData(WarehouseData, Table):
    additionalOptions: Options = None
    autoPushdown: bool | None = None
    schema_: Annotated[str | None, Wire("schema")] = None
