apiVersion: kinesis.aws.crossplane.io/v1alpha1
kind: Stream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    shardCount: 1
    retentionPeriodHours: 48
    kmsKeyARN: alias/aws/kinesis
    enhancedMetrics:
      - shardLevelMetrics: [IncomingBytes, IncomingRecords]
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef:
    name: example-stream
    namespace: default
