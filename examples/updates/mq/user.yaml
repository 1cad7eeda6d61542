apiVersion: mq.aws.crossplane.io/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    consoleAccess: true
    groups: [readers, writers]
