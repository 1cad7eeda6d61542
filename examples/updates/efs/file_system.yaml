apiVersion: efs.aws.crossplane.io/v1alpha1
kind: FileSystem
metadata:
  name: example
spec:
  forProvider:
    backup: true
    throughputMode: provisioned
    provisionedThroughputInMibps: 1
    tags:
      - {key: stage, value: test}
