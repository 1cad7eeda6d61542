from typing import Annotated

from apis.common import Nothing, Region
from apis.markers import CreateOnly, Doc, Identity, Reference
from apis.model import Api, Model, OlderVersion


class CertificateAuthorityPermissionParameters(Model):
    actions: Annotated[
        list[str] | None, Doc("Any of IssueCertificate, GetCertificate and ListPermissions. By default, all three.")
    ] = None
    certificateAuthorityARN: Annotated[str | None, Identity, Reference("acmpca/CertificateAuthority")] = None
    principal: Annotated[str, Identity] = "acm.amazonaws.com"
    region: Region
    sourceAccount: Annotated[str | None, CreateOnly] = None


CertificateAuthorityPermission = Api(
    kind="CertificateAuthorityPermission",
    doc="Lets Certificate Manager renew the certificates of a private certificate authority.",
    parameters=CertificateAuthorityPermissionParameters,
    observation=Nothing,
    older=(OlderVersion(name="v1alpha1"),),
)
