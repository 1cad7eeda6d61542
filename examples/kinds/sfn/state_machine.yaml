apiVersion: sfn.aws.crossplane.io/v1alpha1
kind: StateMachine
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: orders
    roleArnRef:
      name: example-states
    definition: |
      {"StartAt": "Accept", "States": {"Accept": {"Type": "Succeed"}}}
    tracingConfiguration:
      enabled: true
    tags:
      - {key: team, value: platform}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-states
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "states.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
