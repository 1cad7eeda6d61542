apiVersion: cloudwatchlogs.aws.crossplane.io/v1alpha1
kind: LogGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    logGroupName: /example/application
    retentionInDays: 30
    tags:
      team: platform
