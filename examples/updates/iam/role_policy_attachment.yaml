apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: example
spec:
  forProvider:
    roleNameRef: {name: example-other}
