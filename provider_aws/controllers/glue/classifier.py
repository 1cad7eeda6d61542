from apis.glue.classifier import Classifier
from provider_aws.aws.declare import AwsKind, ByListing, Context, Delete, Describe, Failure, Json, Listing, uses
from provider_aws.controllers.glue.shared import Define, Redefine

_TYPES = {
    "csvClassifier": "CsvClassifier",
    "grokClassifier": "GrokClassifier",
    "jsonClassifier": "JsonClassifier",
    "xmlClassifier": "XMLClassifier",
}


def _name_in_its_type(ctx: Context) -> Json:
    members = [member for field, member in _TYPES.items() if field in ctx.spec]
    if len(members) != 1:
        raise Failure(f"spec.forProvider needs exactly one of {', '.join(_TYPES)}")
    return {members[0]: {"Name": ctx.name}}


@uses("update_classifier", fields=list(_TYPES))
async def _update(ctx: Context) -> None:
    changed = {field: member for field, member in _TYPES.items() if ctx.changes(field)}
    if others := [field for field, member in changed.items() if member not in ctx.item]:
        raise Failure(
            f"spec.forProvider.{others[0]}: a classifier's type cannot be changed, and nothing is ever replaced"
        )
    for field, member in changed.items():
        await Redefine("update_classifier", [field], member=member, base=member, within=field)(ctx)


kind = AwsKind(
    api=Classifier,
    service="glue",
    id="Name",
    read=Describe("get_classifier", "Classifier"),
    not_found={"EntityNotFoundException"},
    create=Define("create_classifier", params=_name_in_its_type),
    update=[_update],
    delete=Delete("delete_classifier"),
    listing=Listing("get_classifiers", "Classifiers", "*.Name | [0]"),
    batch=ByListing(),
)
