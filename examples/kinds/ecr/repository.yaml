apiVersion: ecr.aws.crossplane.io/v1beta1
kind: Repository
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    imageTagMutability: IMMUTABLE
    tags:
      - {key: team, value: platform}
