apiVersion: sfn.aws.crossplane.io/v1alpha1
kind: Activity
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: approve-order
    tags:
      - {key: team, value: platform}
