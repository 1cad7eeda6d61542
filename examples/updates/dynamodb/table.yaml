apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example
spec:
  forProvider:
    deletionProtectionEnabled: true
    billingMode: PAY_PER_REQUEST
    tableClass: STANDARD_INFREQUENT_ACCESS
    sseSpecification: {enabled: true, sseType: KMS}
    streamSpecification: {streamViewType: NEW_AND_OLD_IMAGES}
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
      - {attributeName: day, attributeType: "N"}
    globalSecondaryIndexes:
      - indexName: by-day
        keySchema:
          - {attributeName: day, keyType: HASH}
        projection: {projectionType: ALL}
    tags:
      - {key: stage, value: test}
---
apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example
spec:
  forProvider:
    deletionProtectionEnabled: false
