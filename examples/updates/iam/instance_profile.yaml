apiVersion: iam.aws.crossplane.io/v1alpha1
kind: InstanceProfile
metadata:
  name: example
spec:
  forProvider:
    roleRef: {name: example-other}
    tags:
      - {key: stage, value: test}
