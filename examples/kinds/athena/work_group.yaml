apiVersion: athena.aws.crossplane.io/v1alpha1
kind: WorkGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: An example
    configuration:
      bytesScannedCutoffPerQuery: 1000000000
      enforceWorkGroupConfiguration: true
      resultConfiguration:
        outputLocation: s3://example-bucket/results/
        encryptionConfiguration:
          encryptionOption: SSE_KMS
          kmsKey: arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
    tags:
      - {key: team, value: platform}
