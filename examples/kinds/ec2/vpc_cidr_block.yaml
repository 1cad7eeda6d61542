apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPCCIDRBlock
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    cidrBlock: 10.2.0.0/16
