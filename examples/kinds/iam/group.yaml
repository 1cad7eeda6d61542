apiVersion: iam.aws.crossplane.io/v1beta1
kind: Group
metadata:
  name: example
spec:
  forProvider:
    path: /teams/
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Group
metadata:
  name: example-other
spec:
  forProvider: {}
