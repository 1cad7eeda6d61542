apiVersion: sfn.aws.crossplane.io/v1alpha1
kind: StateMachine
metadata:
  name: example
spec:
  forProvider:
    publish: true
    versionDescription: Published by Crossplane
    tags:
      - {key: stage, value: test}
---
apiVersion: sfn.aws.crossplane.io/v1alpha1
kind: StateMachine
metadata:
  name: example
spec:
  forProvider:
    definition: |
      {"StartAt": "Reject", "States": {"Reject": {"Type": "Fail"}}}
    tracingConfiguration: null
