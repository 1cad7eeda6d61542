from typing import Annotated

from apis.markers import ARN, Doc, Identity, Matches, Reference
from apis.meaning import names_same_resource

CatalogId = Annotated[str | None, Identity, Doc("The Data Catalog that holds it. By default, the account's own.")]
Role = Annotated[
    str | None,
    Matches(lambda wanted, actual: names_same_resource(wanted.lower(), actual.lower())),
    Reference("iam/Role", ARN),
]
