apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayVPCAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: {name: example}
    vpcIdRef: {name: example}
    subnetIdRefs: [{name: example-a}]
    tags:
      - {key: team, value: platform}
