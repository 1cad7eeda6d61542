from datetime import datetime
from typing import Annotated, Any

from apis.common import Region, TagMap
from apis.glue.shared import CatalogId
from apis.markers import Clearable, LateInit, Matches, Read
from apis.model import Api, Model


def _grants(entries: list[dict[str, Any]]) -> set[tuple[str, str]]:
    """Glue joins the entries of one principal."""
    return {
        (entry.get("principal", {}).get("dataLakePrincipalIdentifier"), permission)
        for entry in entries
        for permission in entry.get("permissions", ())
    }


class Principal(Model):
    dataLakePrincipalIdentifier: str | None = None


class PrincipalPermissions(Model):
    permissions: list[str] | None = None
    principal: Principal | None = None


class TargetDatabase(Model):
    catalogID: str | None = None
    databaseName: str | None = None
    region: str | None = None


class DatabaseInput(Model):
    createTableDefaultPermissions: Annotated[
        list[PrincipalPermissions] | None, LateInit, Matches(lambda wanted, actual: _grants(wanted) == _grants(actual))
    ] = None
    description: Annotated[str | None, Clearable("")] = None
    locationURI: Annotated[str | None, Clearable("")] = None
    parameters: Annotated[dict[str, str] | None, Clearable({})] = None
    targetDatabase: TargetDatabase | None = None


class DatabaseParameters(Model):
    catalogID: CatalogId = None
    databaseInput: Annotated[DatabaseInput | None, Read("@")] = None
    region: Region
    tags: TagMap = None


class DatabaseObservation(Model):
    createTime: datetime | None = None


Database = Api(
    kind="Database",
    doc="A database in the Glue Data Catalog. Its tables are deleted with it.",
    parameters=DatabaseParameters,
    observation=DatabaseObservation,
)
