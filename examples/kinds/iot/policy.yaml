apiVersion: iot.aws.crossplane.io/v1alpha1
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    policyDocument: |
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "iot:Connect", "Resource": "*"}]}
    tags:
      - {key: team, value: platform}
