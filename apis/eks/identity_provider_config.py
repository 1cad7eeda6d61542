from typing import Annotated

from apis.common import Region, TagMap
from apis.eks.shared import CLUSTER_COLUMN, ClusterName
from apis.markers import CreateOnly, Read
from apis.model import Api, Model


class Oidc(Model):
    clientId: str
    groupsClaim: str | None = None
    groupsPrefix: str | None = None
    issuerUrl: str
    requiredClaims: dict[str, str] | None = None
    usernameClaim: str | None = None
    usernamePrefix: str | None = None


class IdentityProviderConfigParameters(Model):
    clusterName: ClusterName = None
    oidc: Annotated[Oidc, CreateOnly, Read("@")]
    region: Region
    tags: TagMap = None


class IdentityProviderConfigObservation(Model):
    identityProviderConfigArn: str | None = None
    status: str | None = None


IdentityProviderConfig = Api(
    kind="IdentityProviderConfig",
    doc="An OpenID Connect provider whose users an EKS cluster accepts.",
    parameters=IdentityProviderConfigParameters,
    observation=IdentityProviderConfigObservation,
    columns=CLUSTER_COLUMN,
)
