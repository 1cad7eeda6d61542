apiVersion: cache.aws.crossplane.io/v1alpha1
kind: CacheSubnetGroup
metadata:
  name: example
spec:
  forProvider:
    description: Three zones
    subnetIdRefs: [{name: example-a}, {name: example-b}, {name: example-c}]
