apiVersion: mq.aws.crossplane.io/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    brokerIDRef: {name: example}
    groups: [readers]
    passwordSecretRef: {name: example-broker-user-password, namespace: crossplane-system, key: password}
  writeConnectionSecretToRef: {name: example-broker-user, namespace: crossplane-system}
---
apiVersion: v1
kind: Secret
metadata:
  name: example-broker-user-password
  namespace: crossplane-system
stringData:
  password: change-me-reader
