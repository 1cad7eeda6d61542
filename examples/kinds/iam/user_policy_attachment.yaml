apiVersion: iam.aws.crossplane.io/v1beta1
kind: UserPolicyAttachment
metadata:
  name: example
spec:
  forProvider:
    userNameRef: {name: example}
    policyArnRef: {name: example}
