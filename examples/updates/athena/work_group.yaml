apiVersion: athena.aws.crossplane.io/v1alpha1
kind: WorkGroup
metadata:
  name: example
spec:
  forProvider:
    description: null
    configuration:
      bytesScannedCutoffPerQuery: null
      publishCloudWatchMetricsEnabled: true
      resultConfiguration:
        outputLocation: s3://example-bucket/queries/
        encryptionConfiguration:
          encryptionOption: SSE_S3
          kmsKey: null
    tags:
      - {key: stage, value: test}
