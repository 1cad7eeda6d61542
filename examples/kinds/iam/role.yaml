apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example
spec:
  forProvider:
    description: An example
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    tags:
      - {key: team, value: platform}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-other
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
