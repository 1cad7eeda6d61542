apiVersion: efs.aws.crossplane.io/v1alpha1
kind: FileSystem
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    encrypted: true
    kmsKeyIdRef: {name: example}
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-file-system, namespace: default}
