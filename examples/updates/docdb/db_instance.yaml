apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBInstance
metadata:
  name: example-docdb
spec:
  forProvider:
    dbInstanceClass: db.r6g.large
    promotionTier: 2
    enablePerformanceInsights: true
    tags:
      - {key: stage, value: test}
