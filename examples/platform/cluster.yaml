apiVersion: eks.aws.crossplane.io/v1beta1
kind: Cluster
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: platform-cluster}
    resourcesVpcConfig:
      subnetIdRefs: [{name: platform-a}, {name: platform-b}]
  writeConnectionSecretToRef: {name: platform-kubeconfig, namespace: default}
---
apiVersion: eks.aws.crossplane.io/v1alpha1
kind: NodeGroup
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: {name: platform}
    nodeRoleRef: {name: platform-nodes}
    subnetRefs: [{name: platform-a}, {name: platform-b}]
    scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 4}
