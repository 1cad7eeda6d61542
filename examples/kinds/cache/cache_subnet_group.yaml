apiVersion: cache.aws.crossplane.io/v1alpha1
kind: CacheSubnetGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: An example
    subnetIdRefs: [{name: example-a}, {name: example-b}]
