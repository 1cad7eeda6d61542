apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Alias
metadata:
  name: example
spec:
  forProvider:
    targetKeyIdRef: {name: example-other}
