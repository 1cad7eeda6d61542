apiVersion: sns.aws.crossplane.io/v1beta1
kind: Topic
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    displayName: Orders
    tags:
      - {key: team, value: platform}
