from apis.rds.db_cluster_parameter_group import DBClusterParameterGroup
from provider_aws.controllers.rds.shared.parameter_groups import CLUSTER, parameter_group_kind

kind = parameter_group_kind(DBClusterParameterGroup, CLUSTER)
