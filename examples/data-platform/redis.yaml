apiVersion: cache.aws.crossplane.io/v1alpha1
kind: CacheSubnetGroup
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    description: The data platform's subnets
    subnetIdRefs: [{name: data-a}, {name: data-b}]
---
apiVersion: cache.aws.crossplane.io/v1beta1
kind: ReplicationGroup
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    replicationGroupDescription: Sessions
    engine: redis
    cacheNodeType: cache.t4g.micro
    numCacheClusters: 1
    cacheSubnetGroupNameRef: {name: data}
    securityGroupIdRefs: [{name: data}]
    atRestEncryptionEnabled: true
    transitEncryptionEnabled: true
    authEnabled: true
    applyModificationsImmediately: true
  writeConnectionSecretToRef: {name: data-redis, namespace: default}
