from typing import Annotated

from apis.common import Region
from apis.markers import Aws, Clearable
from apis.model import Api, Model


class IdentityConfig(Model):
    comment: Annotated[str | None, Clearable("")] = None


class IdentityParameters(Model):
    cloudFrontOriginAccessIdentityConfig: Annotated[
        IdentityConfig, Aws("CloudFrontOriginAccessIdentity.CloudFrontOriginAccessIdentityConfig")
    ]
    region: Region


class ObservedIdentity(Model):
    cloudFrontOriginAccessIdentityConfig: IdentityConfig | None = None
    id: str | None = None
    s3CanonicalUserID: str | None = None


class IdentityObservation(Model):
    cloudFrontOriginAccessIdentity: ObservedIdentity | None = None
    eTag: str | None = None
    location: str | None = None


CloudFrontOriginAccessIdentity = Api(
    kind="CloudFrontOriginAccessIdentity",
    doc="The identity with which CloudFront reads a private S3 bucket. The external name is its id.",
    parameters=IdentityParameters,
    observation=IdentityObservation,
)
