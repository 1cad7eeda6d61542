apiVersion: acm.aws.crossplane.io/v1beta1
kind: Certificate
metadata:
  name: example
spec:
  forProvider:
    tags:
      - {key: stage, value: test}
