apiVersion: eks.aws.crossplane.io/v1alpha1
kind: Addon
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: {name: example}
    addonName: vpc-cni
    addonVersion: v1.19.5-eksbuild.1
    resolveConflicts: OVERWRITE
    configurationValues: |
      env:
        ENABLE_PREFIX_DELEGATION: "true"
    tags: {team: platform}
