apiVersion: ec2.aws.crossplane.io/v1beta1
kind: NATGateway
metadata:
  name: example
spec:
  forProvider:
    tags:
      - {key: stage, value: test}
