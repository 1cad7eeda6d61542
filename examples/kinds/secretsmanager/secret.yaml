apiVersion: secretsmanager.aws.crossplane.io/v1beta1
kind: Secret
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: An example
    stringSecretRef: {name: example-api-token, namespace: default, key: token}
    recoveryWindowInDays: 7
    tags:
      - {key: team, value: platform}
---
apiVersion: v1
kind: Secret
metadata:
  name: example-api-token
  namespace: default
stringData:
  token: change-me
  user: example
