apiVersion: ecr.aws.crossplane.io/v1beta1
kind: Repository
metadata:
  name: example
spec:
  forProvider:
    imageTagMutability: MUTABLE
    imageScanningConfiguration:
      scanOnPush: true
    tags:
      - {key: stage, value: test}
