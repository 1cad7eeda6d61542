apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Database
metadata:
  name: example
spec:
  forProvider:
    databaseInput:
      locationURI: null
      parameters:
        owner: analytics
    tags:
      team: null
      stage: test
