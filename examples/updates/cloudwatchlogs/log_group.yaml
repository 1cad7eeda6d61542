apiVersion: cloudwatchlogs.aws.crossplane.io/v1alpha1
kind: LogGroup
metadata:
  name: example
spec:
  forProvider:
    retentionInDays: 0
    # The key's policy must let CloudWatch Logs use it.
    kmsKeyID: arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
    tags:
      team: null
      stage: test
