apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Crawler
metadata:
  name: example
spec:
  forProvider:
    schedule: null
    tablePrefix: raw_
    targets:
      s3Targets:
        - path: s3://example-bucket/orders/
    tags:
      team: null
      stage: test
