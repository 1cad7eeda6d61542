apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: data-events
spec:
  forProvider:
    region: us-east-1
    billingMode: PAY_PER_REQUEST
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
    keySchema:
      - {attributeName: id, keyType: HASH}
    pointInTimeRecoveryEnabled: true
