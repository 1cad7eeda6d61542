apiVersion: cache.aws.crossplane.io/v1beta1
kind: ReplicationGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    replicationGroupDescription: Sessions
    engine: redis
    engineVersion: "7.1"
    cacheNodeType: cache.t4g.micro
    numCacheClusters: 1
    cacheSubnetGroupNameRef: {name: example}
    securityGroupIdRefs: [{name: example}, {name: example-other}]
    atRestEncryptionEnabled: true
    transitEncryptionEnabled: true
    authEnabled: true
    applyModificationsImmediately: true
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-redis, namespace: crossplane-system}
