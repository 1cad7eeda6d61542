apiVersion: rds.aws.crossplane.io/v1alpha1
kind: DBClusterParameterGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Requires TLS
    dbParameterGroupFamily: aurora-postgresql16
    parameters:
      - {parameterName: rds.force_ssl, parameterValue: "1", applyMethod: immediate}
      - {parameterName: log_statement, parameterValue: ddl, applyMethod: immediate}
    tags:
      - {key: team, value: platform}
