apiVersion: iam.aws.crossplane.io/v1beta1
kind: GroupPolicyAttachment
metadata:
  name: example
spec:
  forProvider:
    groupNameRef: {name: example-other}
