apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBClusterParameterGroup
metadata:
  name: example-docdb
spec:
  forProvider:
    region: us-east-1
    description: Profiles slow operations
    dbParameterGroupFamily: docdb5.0
    parameters:
      - {parameterName: profiler, parameterValue: enabled, applyMethod: immediate}
      - {parameterName: profiler_threshold_ms, parameterValue: "200", applyMethod: immediate}
    tags:
      - {key: team, value: platform}
