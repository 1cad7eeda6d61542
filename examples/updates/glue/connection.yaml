apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Connection
metadata:
  name: example
spec:
  forProvider:
    connectionInput:
      description: null
      connectionProperties:
        JDBC_ENFORCE_SSL: "true"
    tags:
      team: null
      stage: test
