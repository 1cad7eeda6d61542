from apis.apigatewayv2.integration_response import IntegrationResponse
from provider_aws.aws.declare import Create, Delete, Describe, Patch
from provider_aws.controllers.apigatewayv2.shared import gateway_kind, listing, unique_by

_SETTINGS = (
    "contentHandlingStrategy",
    "integrationResponseKey",
    "responseParameters",
    "responseTemplates",
    "templateSelectionExpression",
)

kind = gateway_kind(
    api=IntegrationResponse,
    naming=unique_by("IntegrationResponseKey", "integrationResponseKey"),
    id="IntegrationResponseId",
    read=Describe("get_integration_response"),
    create=Create("create_integration_response", name="IntegrationResponseId"),
    update=[Patch("update_integration_response", _SETTINGS)],
    delete=Delete("delete_integration_response"),
    listing=listing(
        "get_integration_responses", "IntegrationResponseId", ("apigatewayv2/Integration", "integrationId")
    ),
)
