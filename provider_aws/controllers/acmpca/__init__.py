from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "acmpca",
    Row("CertificateAuthority", "v1beta1", "certificateauthorities"),
    Row("CertificateAuthorityPermission", "v1beta1", "certificateauthoritypermissions"),
)
