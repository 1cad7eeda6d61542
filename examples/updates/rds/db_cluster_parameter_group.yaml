apiVersion: rds.aws.crossplane.io/v1alpha1
kind: DBClusterParameterGroup
metadata:
  name: example
spec:
  forProvider:
    parameters:
      - {parameterName: log_statement, parameterValue: mod, applyMethod: immediate}
    tags:
      - {key: stage, value: test}
