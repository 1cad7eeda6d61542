apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayRoute
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayRouteTableIdRef: {name: example}
    destinationCIDRBlock: 10.0.0.0/16
    transitGatewayAttachmentIdRef: {name: example}
