apiVersion: iam.aws.crossplane.io/v1beta1
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    name: example
    description: Reads logs
    document: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": "logs:Get*", "Resource": "*"}]
      }
    tags:
      - {key: team, value: platform}
