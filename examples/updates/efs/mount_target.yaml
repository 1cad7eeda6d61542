apiVersion: efs.aws.crossplane.io/v1alpha1
kind: MountTarget
metadata:
  name: example
spec:
  forProvider:
    securityGroupsRefs:
      - name: example
      - name: example-nfs
