apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: example-private}
    destinationCIDRBlock: 198.51.100.0/24
    gatewayIdRef: {name: example}
