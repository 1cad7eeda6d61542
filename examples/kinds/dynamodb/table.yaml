apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
      - {attributeName: owner, attributeType: S}
    keySchema:
      - {attributeName: id, keyType: HASH}
    provisionedThroughput: {readCapacityUnits: 1, writeCapacityUnits: 1}
    globalSecondaryIndexes:
      - indexName: by-owner
        keySchema:
          - {attributeName: owner, keyType: HASH}
        projection: {projectionType: KEYS_ONLY}
        provisionedThroughput: {readCapacityUnits: 1, writeCapacityUnits: 1}
    streamSpecification: {streamEnabled: true, streamViewType: KEYS_ONLY}
    pointInTimeRecoveryEnabled: true
    tags:
      - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-table, namespace: default}
