from apis.model import Api, Model
from apis.rds.parameter_groups import RdsGroupParameters


class DBParameterGroupObservation(Model):
    dbParameterGroupARN: str | None = None
    dbParameterGroupFamily: str | None = None
    dbParameterGroupName: str | None = None


DBParameterGroup = Api(
    kind="DBParameterGroup",
    doc="The engine's settings for RDS instances.",
    parameters=RdsGroupParameters,
    observation=DBParameterGroupObservation,
)
