apiVersion: rds.aws.crossplane.io/v1alpha1
kind: DBParameterGroup
metadata:
  name: example
spec:
  forProvider:
    parameters:
      - {parameterName: long_query_time, parameterValue: "5", applyMethod: immediate}
    tags:
      - {key: stage, value: test}
