# What the platform team runs once. The Composition selects it by label.
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPC
metadata:
  name: shared
  labels: {network: shared}
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.20.0.0/16
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: shared-a
  labels: {network: shared}
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shared}
    availabilityZone: us-east-1a
    cidrBlock: 10.20.0.0/24
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: shared-b
  labels: {network: shared}
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shared}
    availabilityZone: us-east-1b
    cidrBlock: 10.20.1.0/24
