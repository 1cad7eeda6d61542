apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCPeeringConnection
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIDRef: {name: example}
    peerVPCIDRef: {name: example-peer}
    acceptRequest: true
    tags:
      - {key: team, value: platform}
