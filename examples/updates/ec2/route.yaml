apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: example
spec:
  forProvider:
    destinationCIDRBlock: 203.0.113.0/24
