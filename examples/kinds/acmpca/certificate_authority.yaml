apiVersion: acmpca.aws.crossplane.io/v1beta1
kind: CertificateAuthority
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    # It becomes ready once its own certificate is installed, in the console or with the AWS CLI.
    type: ROOT
    certificateAuthorityConfiguration:
      keyAlgorithm: RSA_2048
      signingAlgorithm: SHA256WITHRSA
      subject:
        commonName: Example Root CA
        organization: Example
        organizationalUnit: Platform
        locality: Seattle
        state: Washington
        country: US
    permanentDeletionTimeInDays: 7
    tags:
      - {key: team, value: platform}
