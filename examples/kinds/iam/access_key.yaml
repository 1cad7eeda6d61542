apiVersion: iam.aws.crossplane.io/v1beta1
kind: AccessKey
metadata:
  name: example
spec:
  forProvider:
    userNameRef: {name: example}
    accessKeyStatus: Active
  writeConnectionSecretToRef: {name: example-access-key, namespace: default}
