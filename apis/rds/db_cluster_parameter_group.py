from apis.model import Api
from apis.rds.parameter_groups import ClusterGroupObservation, RdsGroupParameters

DBClusterParameterGroup = Api(
    kind="DBClusterParameterGroup",
    doc="The engine's settings for Aurora and Multi-AZ clusters.",
    parameters=RdsGroupParameters,
    observation=ClusterGroupObservation,
)
