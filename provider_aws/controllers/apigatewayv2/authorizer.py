from apis.apigatewayv2.authorizer import Authorizer
from provider_aws.aws.declare import Create, Delete, Describe, Patch
from provider_aws.controllers.apigatewayv2.shared import IN_API, gateway_kind, listing, unique_by

_SETTINGS = (
    "authorizerCredentialsARN",
    "authorizerPayloadFormatVersion",
    "authorizerResultTtlInSeconds",
    "authorizerType",
    "authorizerURI",
    "enableSimpleResponses",
    "identitySource",
    "identityValidationExpression",
    "name",
)

kind = gateway_kind(
    api=Authorizer,
    naming=unique_by("Name", "name"),
    id="AuthorizerId",
    read=Describe("get_authorizer"),
    create=Create("create_authorizer", name="AuthorizerId"),
    update=[Patch("update_authorizer", _SETTINGS), Patch("update_authorizer", ["jwtConfiguration"], whole=True)],
    delete=Delete("delete_authorizer"),
    listing=listing("get_authorizers", "AuthorizerId", IN_API),
    permissions=["iam:PassRole"],
)
