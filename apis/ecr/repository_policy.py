from typing import Annotated

from apis import statements
from apis.common import Nothing, Region
from apis.markers import Aws, Doc, Identity, Local, Reference
from apis.meaning import PolicyDocument
from apis.model import EXTERNAL_NAME_COLUMN, Api, Model, OlderVersion
from apis.statements import SamePolicy


class Principal(statements.Principal):
    raw: Annotated[str | None, Doc("`*` or one AWS principal, in place of the other fields.")] = None


class Statement(statements.Statement):
    notPrincipal: Annotated[Principal | None, Doc("It applies to everybody but these.")] = None
    principal: Annotated[Principal | None, Doc("Whom it applies to.")] = None


class Policy(statements.Policy):
    statements: Annotated[list[Statement] | None, Doc("The policy's statements.")] = None  # type: ignore[assignment]


class RepositoryPolicyParameters(Model):
    force: Annotated[bool | None, Local] = None
    policy: Annotated[Policy | None, SamePolicy, Doc("The policy as a structure. rawPolicy wins over it.")] = None
    rawPolicy: Annotated[str | None, Aws("policyText"), PolicyDocument, Doc("The policy as a JSON document.")] = None
    region: Region
    registryId: Annotated[str | None, Identity] = None
    repositoryName: Annotated[str | None, Identity, Reference("ecr/Repository")] = None


RepositoryPolicy = Api(
    kind="RepositoryPolicy",
    doc="The policy of an ECR repository.",
    parameters=RepositoryPolicyParameters,
    observation=Nothing,
    columns={"ID": EXTERNAL_NAME_COLUMN},
    older=(OlderVersion(name="v1alpha1"),),
)
