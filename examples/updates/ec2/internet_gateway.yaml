apiVersion: ec2.aws.crossplane.io/v1beta1
kind: InternetGateway
metadata:
  name: example
spec:
  forProvider:
    vpcIdRef: {name: example-peer}
    tags:
      - {key: stage, value: test}
