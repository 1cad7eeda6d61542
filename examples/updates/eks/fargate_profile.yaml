apiVersion: eks.aws.crossplane.io/v1beta1
kind: FargateProfile
metadata:
  name: example
spec:
  forProvider:
    tags: {team: null, stage: test}
