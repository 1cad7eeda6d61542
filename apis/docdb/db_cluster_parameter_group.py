from typing import Annotated

from apis.markers import CreateOnly
from apis.model import Api
from apis.rds.parameter_groups import ClusterGroupObservation, GroupParameters


class DBClusterParameterGroupParameters(GroupParameters):
    dbParameterGroupFamily: Annotated[str, CreateOnly]


DBClusterParameterGroup = Api(
    kind="DBClusterParameterGroup",
    doc="The engine's settings for DocumentDB clusters.",
    parameters=DBClusterParameterGroupParameters,
    observation=ClusterGroupObservation,
)
