apiVersion: cache.aws.crossplane.io/v1alpha1
kind: CacheCluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engine: memcached
    engineVersion: 1.6.17
    cacheNodeType: cache.t4g.micro
    numCacheNodes: 3
    azMode: cross-az
    cacheSubnetGroupNameRef: {name: example}
    securityGroupIDRefs: [{name: example}]
    applyImmediately: true
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-memcached, namespace: crossplane-system}
