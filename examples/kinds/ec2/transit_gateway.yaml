apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGateway
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Joins our VPCs
    options:
      amazonSideASN: 64513
    tags:
      - {key: team, value: platform}
