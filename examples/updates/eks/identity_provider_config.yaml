apiVersion: eks.aws.crossplane.io/v1alpha1
kind: IdentityProviderConfig
metadata:
  name: example
spec:
  forProvider:
    tags: {team: null, stage: test}
