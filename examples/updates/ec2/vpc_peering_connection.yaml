apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCPeeringConnection
metadata:
  name: example
spec:
  forProvider:
    requesterPeeringOptions: {allowDNSResolutionFromRemoteVPC: true}
    tags:
      - {key: stage, value: test}
