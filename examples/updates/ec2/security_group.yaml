apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example
spec:
  forProvider:
    ingress:
      - ipProtocol: tcp
        fromPort: 5432
        toPort: 5432
        ipRanges:
          - {cidrIp: 10.0.0.0/16, description: The VPC}
        userIdGroupPairs:
          - groupIdRef: {name: example}
    egress:
      - ipProtocol: "-1"
        ipRanges:
          - cidrIp: 10.0.0.0/8
    tags:
      - {key: stage, value: test}
