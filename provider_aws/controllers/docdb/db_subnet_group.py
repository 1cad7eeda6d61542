from apis.docdb.db_subnet_group import DBSubnetGroup
from provider_aws.controllers.rds.shared.subnet_groups import subnet_group_kind

kind = subnet_group_kind(DBSubnetGroup)
