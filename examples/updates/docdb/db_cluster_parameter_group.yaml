apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBClusterParameterGroup
metadata:
  name: example-docdb
spec:
  forProvider:
    parameters:
      - {parameterName: profiler_threshold_ms, parameterValue: "500", applyMethod: immediate}
    tags:
      - {key: stage, value: test}
