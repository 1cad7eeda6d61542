from apis.apigatewayv2.model import MessageModel
from provider_aws.aws.declare import Create, Delete, Describe, Patch
from provider_aws.controllers.apigatewayv2.shared import IN_API, gateway_kind, listing, unique_by

kind = gateway_kind(
    api=MessageModel,
    naming=unique_by("Name", "name"),
    id="ModelId",
    read=Describe("get_model"),
    create=Create("create_model", name="ModelId"),
    update=[Patch("update_model", ["contentType", "description", "name", "schema"])],
    delete=Delete("delete_model"),
    listing=listing("get_models", "ModelId", IN_API),
)
