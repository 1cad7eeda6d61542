apiVersion: sqs.aws.crossplane.io/v1beta1
kind: Queue
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    visibilityTimeout: 60
    redrivePolicy:
      deadLetterTargetArnRef: {name: example-dead-letters}
      maxReceiveCount: 5
    tags:
      team: platform
  writeConnectionSecretToRef: {name: example-queue, namespace: default}
---
apiVersion: sqs.aws.crossplane.io/v1beta1
kind: Queue
metadata:
  name: example-dead-letters
spec:
  forProvider:
    region: us-east-1
