from apis.rds.db_parameter_group import DBParameterGroup
from provider_aws.controllers.rds.shared.parameter_groups import INSTANCE, parameter_group_kind

kind = parameter_group_kind(DBParameterGroup, INSTANCE)
