apiVersion: transfer.aws.crossplane.io/v1alpha1
kind: Server
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    protocols: [SFTP]
    preAuthenticationLoginBanner: Authorised use only
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef:
    name: example-transfer-server
    namespace: default
