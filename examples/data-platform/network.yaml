apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPC
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.20.0.0/16
    enableDnsSupport: true
    enableDnsHostNames: true
    tags:
      - {key: Name, value: data}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: data-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: data}
    availabilityZone: us-east-1a
    cidrBlock: 10.20.0.0/24
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: data-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: data}
    availabilityZone: us-east-1b
    cidrBlock: 10.20.1.0/24
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: data}
    groupName: data
    description: PostgreSQL and Redis from the VPC
    ingress:
      - ipProtocol: tcp
        fromPort: 5432
        toPort: 5432
        ipRanges:
          - cidrIp: 10.20.0.0/16
      - ipProtocol: tcp
        fromPort: 6379
        toPort: 6379
        ipRanges:
          - cidrIp: 10.20.0.0/16
