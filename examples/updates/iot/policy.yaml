apiVersion: iot.aws.crossplane.io/v1alpha1
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": ["iot:Connect", "iot:Publish"], "Resource": "*"}]
      }
    tags:
      - {key: stage, value: test}
