from typing import Annotated

from apis.common import Nothing, Region
from apis.markers import Reference
from apis.meaning import NameOrArn
from apis.model import Api, Model


class AliasParameters(Model):
    region: Region
    targetKeyId: Annotated[str | None, Reference("kms/Key"), NameOrArn] = None


Alias = Api(
    kind="Alias",
    doc="A name for a KMS key. The external name is the alias without its alias/ prefix.",
    parameters=AliasParameters,
    observation=Nothing,
)
