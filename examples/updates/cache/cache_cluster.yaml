apiVersion: cache.aws.crossplane.io/v1alpha1
kind: CacheCluster
metadata:
  name: example
spec:
  forProvider:
    engineVersion: 1.6.22
    cacheNodeType: cache.t4g.small
    numCacheNodes: 2
    cacheNodeIdsToRemove: ["0002"]
    preferredMaintenanceWindow: Mon:03:00-Mon:04:00
    tags:
      - {key: stage, value: test}
