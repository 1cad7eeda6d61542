apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Alias
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    targetKeyIdRef: {name: example}
