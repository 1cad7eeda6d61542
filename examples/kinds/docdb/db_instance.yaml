apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBInstance
metadata:
  name: example-docdb
spec:
  forProvider:
    region: us-east-1
    engine: docdb
    dbClusterIdentifierRef: {name: example-docdb}
    dbInstanceClass: db.t4g.medium
    applyImmediately: true
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-docdb-instance, namespace: default}
