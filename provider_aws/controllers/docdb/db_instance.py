from apis.docdb.db_instance import DBInstance
from provider_aws.controllers.rds.shared.instances import instance_kind

kind = instance_kind(DBInstance, imports=lambda item: item.get("Engine") == "docdb")
