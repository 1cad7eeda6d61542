apiVersion: iam.aws.crossplane.io/v1beta1
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    document: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": ["logs:Get*", "logs:Describe*"], "Resource": "*"}]
      }
    tags:
      - {key: stage, value: test}
