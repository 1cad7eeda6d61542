apiVersion: acmpca.aws.crossplane.io/v1beta1
kind: CertificateAuthorityPermission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    certificateAuthorityARNRef: {name: example}
    principal: acm.amazonaws.com
    actions: [IssueCertificate, GetCertificate, ListPermissions]
