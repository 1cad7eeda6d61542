from apis.cloudfront.origin_access_identity import CloudFrontOriginAccessIdentity
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByListing,
    Context,
    Create,
    Delete,
    Describe,
    Json,
    Listing,
    Replace,
    search,
)
from provider_aws.controllers.cloudfront.shared import STALE, by_caller_reference, if_match

_FIELD = "cloudFrontOriginAccessIdentityConfig"
_IDENTITY, _CONFIG = "CloudFrontOriginAccessIdentity", "CloudFrontOriginAccessIdentityConfig"


def _required(ctx: Context) -> Json:
    return {_CONFIG: {"CallerReference": ctx.token, "Comment": ctx.spec[_FIELD].get("comment", "")}}


def _as_read(page: Json) -> list[Json]:
    summaries = search("CloudFrontOriginAccessIdentityList.Items", page) or ()
    return [{_IDENTITY: each | {_CONFIG: {"Comment": each.get("Comment")}}} for each in summaries]


kind = AwsKind(
    api=CloudFrontOriginAccessIdentity,
    service="cloudfront",
    naming=Assigned(by_caller_reference(f"{_IDENTITY}.{_CONFIG}"), repeat=True),
    id="Id",
    read=Describe("get_cloud_front_origin_access_identity"),
    not_found={"NoSuchCloudFrontOriginAccessIdentity"},
    create=Create("create_cloud_front_origin_access_identity", name=f"{_IDENTITY}.Id", params=_required),
    update=[
        Replace(
            "update_cloud_front_origin_access_identity",
            [_FIELD],
            within=_FIELD,
            base=f"{_IDENTITY}.{_CONFIG}",
            member=_CONFIG,
            params=if_match,
        )
    ],
    busy_errors={STALE, "CloudFrontOriginAccessIdentityInUse"},
    delete=Delete("delete_cloud_front_origin_access_identity", params=if_match),
    listing=Listing("list_cloud_front_origin_access_identities", _as_read, f"{_IDENTITY}.Id"),
    batch=ByListing(omits=["eTag"]),
)
