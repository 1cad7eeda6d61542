"""What the parameter groups of the rds and docdb groups have in common."""

from typing import Annotated, Literal

from apis.common import Region, TagList
from apis.markers import Clearable, CreateOnly, Doc, LateInit, Local, WriteOnly
from apis.model import Model


class Parameter(Model):
    # AWS goes on reporting the old method unless the value changes with it.
    applyMethod: Annotated[Literal["immediate", "pending-reboot"], WriteOnly]
    parameterName: str
    parameterValue: str


class GroupParameters(Model):
    region: Region
    description: Annotated[str, CreateOnly]
    parameters: Annotated[
        list[Parameter] | None, Clearable([]), Doc("The parameters to set. All others are reset to their defaults.")
    ] = None
    tags: TagList = None


class Engine(Model):
    engine: str
    engineVersion: str | None = None


class RdsGroupParameters(GroupParameters):
    dbParameterGroupFamily: Annotated[str | None, CreateOnly, LateInit] = None
    dbParameterGroupFamilySelector: Annotated[
        Engine | None, Local, Doc("Picks the family of a new group by engine, if dbParameterGroupFamily is unset.")
    ] = None


class ClusterGroupObservation(Model):
    dbClusterParameterGroupARN: str | None = None
    dbClusterParameterGroupName: str | None = None
    dbParameterGroupFamily: str | None = None
