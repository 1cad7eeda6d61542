apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Database
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    databaseInput:
      description: An example
      locationURI: s3://example-bucket/warehouse/
    tags:
      team: platform
