apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBCluster
metadata:
  name: example-docdb
spec:
  forProvider:
    region: us-east-1
    engine: docdb
    engineVersion: 5.0.0
    masterUsername: app
    autogeneratePassword: true
    storageEncrypted: true
    dbSubnetGroupNameRef: {name: example-docdb}
    skipFinalSnapshot: true  # For real data, set finalDBSnapshotIdentifier instead.
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-docdb, namespace: default}
---
apiVersion: v1
kind: Secret
metadata:
  name: example-docdb-password
  namespace: default
stringData:
  password: replace-this-password
