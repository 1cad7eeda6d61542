apiVersion: iam.aws.crossplane.io/v1beta1
kind: GroupUserMembership
metadata:
  name: example
spec:
  forProvider:
    groupNameRef: {name: example}
    userNameRef: {name: example}
