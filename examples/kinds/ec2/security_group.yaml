apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    groupName: example
    description: PostgreSQL from the VPC
    ingress:
      - ipProtocol: tcp
        fromPort: 5432
        toPort: 5432
        ipRanges:
          - cidrIp: 10.0.0.0/16
    tags:
      - {key: team, value: platform}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-other
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    groupName: example-other
    description: A second group
