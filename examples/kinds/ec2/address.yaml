apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Address
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domain: vpc
    tags:
      - {key: team, value: platform}
