apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Backup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    backupName: before-migration
    tableNameRef: {name: example}
