apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    cidrBlock: 10.0.0.0/24
    availabilityZone: us-east-1a
    tags:
      - {key: team, value: platform}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    cidrBlock: 10.0.1.0/24
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-c
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    cidrBlock: 10.0.2.0/24
    availabilityZone: us-east-1c
