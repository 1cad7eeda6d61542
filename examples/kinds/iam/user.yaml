apiVersion: iam.aws.crossplane.io/v1beta1
kind: User
metadata:
  name: example
spec:
  forProvider:
    path: /people/
    tags:
      - {key: team, value: platform}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: User
metadata:
  name: example-other
spec:
  forProvider: {}
