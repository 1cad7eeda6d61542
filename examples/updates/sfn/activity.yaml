apiVersion: sfn.aws.crossplane.io/v1alpha1
kind: Activity
metadata:
  name: example
spec:
  forProvider:
    tags:
      - {key: stage, value: test}
