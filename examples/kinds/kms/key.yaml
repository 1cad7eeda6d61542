apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Key
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: An example
    enableKeyRotation: true
    pendingWindowInDays: 7
    tags:
      - {tagKey: team, tagValue: platform}
---
apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Key
metadata:
  name: example-other
spec:
  forProvider:
    region: us-east-1
    pendingWindowInDays: 7
