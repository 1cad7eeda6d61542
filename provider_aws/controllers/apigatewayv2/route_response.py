from apis.apigatewayv2.route_response import RouteResponse
from provider_aws.aws.declare import Create, Delete, Describe, Patch
from provider_aws.controllers.apigatewayv2.shared import gateway_kind, listing, unique_by

_SETTINGS = ("modelSelectionExpression", "responseModels", "responseParameters", "routeResponseKey")

kind = gateway_kind(
    api=RouteResponse,
    naming=unique_by("RouteResponseKey", "routeResponseKey"),
    id="RouteResponseId",
    read=Describe("get_route_response"),
    create=Create("create_route_response", name="RouteResponseId"),
    update=[Patch("update_route_response", _SETTINGS)],
    delete=Delete("delete_route_response"),
    listing=listing("get_route_responses", "RouteResponseId", ("apigatewayv2/Route", "routeId")),
)
