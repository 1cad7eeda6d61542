apiVersion: iam.aws.crossplane.io/v1beta1
kind: User
metadata:
  name: example
spec:
  forProvider:
    path: /robots/
    permissionsBoundary: arn:aws:iam::aws:policy/ReadOnlyAccess
    tags:
      - {key: stage, value: test}
