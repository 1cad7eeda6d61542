apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Connection
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    connectionInput:
      connectionType: JDBC
      description: An example
      connectionProperties:
        JDBC_CONNECTION_URL: jdbc:postgresql://db.example.com:5432/orders
        SECRET_ID: orders-database
      physicalConnectionRequirements:
        availabilityZone: us-east-1a
        subnetIdRef:
          name: example-a
        securityGroupIdRefs:
          - name: example
    tags:
      team: platform
