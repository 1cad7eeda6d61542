apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayRoute
metadata:
  name: example
spec:
  forProvider:
    destinationCIDRBlock: 10.0.0.0/17
---
apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayRoute
metadata:
  name: example
spec:
  forProvider:
    blackhole: true
