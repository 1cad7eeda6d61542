from apis.eks.identity_provider_config import IdentityProviderConfig
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe, Listing
from provider_aws.controllers.eks.shared import BUSY, HEALTH, NOT_FOUND, OF_CLUSTER, eks_tags

kind = AwsKind(
    api=IdentityProviderConfig,
    service="eks",
    address=lambda ctx: {"identityProviderConfig": {"type": "oidc", "name": ctx.name}},
    read=Describe("describe_identity_provider_config", "identityProviderConfig.oidc"),
    not_found=NOT_FOUND,
    health=HEALTH,
    create=Create(
        "associate_identity_provider_config", params=lambda ctx: {"oidc": {"identityProviderConfigName": ctx.name}}
    ),
    busy_errors=BUSY,
    delete=Delete("disassociate_identity_provider_config"),
    tags=eks_tags("identityProviderConfigArn"),
    listing=Listing("list_identity_provider_configs", "identityProviderConfigs", "name", within=OF_CLUSTER),
)
