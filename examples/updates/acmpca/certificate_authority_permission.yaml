apiVersion: acmpca.aws.crossplane.io/v1beta1
kind: CertificateAuthorityPermission
metadata:
  name: example
spec:
  forProvider:
    actions: [GetCertificate, ListPermissions]
