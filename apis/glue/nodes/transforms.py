"""The nodes between sources and targets."""

from typing import Annotated

from apis.glue.nodes.parts import Column, Names, Options, Paths, WithInputs, WithSchemas
from apis.markers import Ordered, Wire
from apis.model import Model


class Aggregation(Model):
    aggFunc: str | None = None
    column: Names = None


class Aggregate(WithInputs):
    aggs: Annotated[list[Aggregation] | None, Ordered] = None
    groups: Paths = None


class Mapping(Model):
    dropped: bool | None = None
    fromPath: Names = None
    fromType: str | None = None
    toKey: str | None = None
    toType: str | None = None


class ApplyMapping(WithInputs):
    mapping: Annotated[list[Mapping] | None, Ordered] = None


class CustomCode(WithInputs, WithSchemas):
    className: str | None = None
    code: str | None = None


class DropDuplicates(WithInputs):
    columns: Paths = None


class OnFields(WithInputs):
    paths: Paths = None


class NullChecks(Model):
    isEmpty: bool | None = None
    isNegOne: bool | None = None
    isNullString: bool | None = None


class Datatype(Model):
    id: str | None = None
    label: str | None = None


class NullText(Model):
    datatype: Datatype | None = None
    value: str | None = None


class DropNullFields(WithInputs):
    nullCheckBoxList: NullChecks | None = None
    nullTextList: list[NullText] | None = None


class Parameter(Column):
    isOptional: bool | None = None
    listType: str | None = None
    validationMessage: str | None = None
    validationRule: str | None = None
    value: Names = None


class DynamicTransform(WithInputs, WithSchemas):
    functionName: str | None = None
    parameters: list[Parameter] | None = None
    path: str | None = None
    transformName: str | None = None
    version: str | None = None


class PublishingOptions(Model):
    cloudWatchMetricsEnabled: bool | None = None
    evaluationContext: str | None = None
    resultsPublishingEnabled: bool | None = None
    resultsS3Prefix: str | None = None


class FailureOptions(Model):
    stopJobOnFailureTiming: str | None = None


class Evaluation(WithInputs):
    publishingOptions: PublishingOptions | None = None
    ruleset: str | None = None
    stopJobOnFailureOptions: FailureOptions | None = None


class EvaluateFrame(Evaluation):
    output: str | None = None


class EvaluateFrames(Evaluation):
    additionalDataSources: Options = None
    additionalOptions: Options = None


class FillMissingValues(WithInputs):
    filledPath: str | None = None
    imputedPath: str | None = None


class FilterValue(Model):
    type_: str | None = None
    value: Names = None


class FilterExpression(Model):
    negated: bool | None = None
    operation: str | None = None
    values: Annotated[list[FilterValue] | None, Ordered] = None


class Filter(WithInputs):
    filters: list[FilterExpression] | None = None
    logicalOperator: str | None = None


class JoinColumn(Model):
    from_: Annotated[str | None, Wire("from")] = None
    keys: Paths = None


class Join(WithInputs):
    columns: Annotated[list[JoinColumn] | None, Ordered] = None
    joinType: str | None = None


class Merge(WithInputs):
    primaryKeys: Paths = None
    source: str | None = None


class PiiDetection(WithInputs):
    entityTypesToDetect: list[str] | None = None
    maskValue: str | None = None
    outputColumnName: str | None = None
    piiType: str | None = None
    sampleFraction: float | None = None
    thresholdFraction: float | None = None


class RecipeReference(Model):
    recipeARN: str | None = None
    recipeVersion: str | None = None


class Recipe(WithInputs):
    recipeReference: RecipeReference | None = None


class RenameField(WithInputs):
    sourcePath: Names = None
    targetPath: Names = None


class SelectFromCollection(WithInputs):
    index: int | None = None


class SqlAlias(Model):
    alias: str | None = None
    from_: Annotated[str | None, Wire("from")] = None


class SparkSql(WithInputs, WithSchemas):
    sqlAliases: list[SqlAlias] | None = None
    sqlQuery: str | None = None


class Spigot(WithInputs):
    path: str | None = None
    prob: float | None = None
    topk: int | None = None


class Union(WithInputs):
    unionType: str | None = None
