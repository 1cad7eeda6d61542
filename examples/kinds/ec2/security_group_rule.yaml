apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: SecurityGroupRule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: example-other}
    type: ingress
    protocol: tcp
    fromPort: 443
    toPort: 443
    cidrBlock: 10.0.0.0/16
    description: HTTPS from the VPC
