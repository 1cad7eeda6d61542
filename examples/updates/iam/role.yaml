apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example
spec:
  forProvider:
    description: null
    maxSessionDuration: 7200
    permissionsBoundary: arn:aws:iam::aws:policy/ReadOnlyAccess
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    tags:
      - {key: stage, value: test}
