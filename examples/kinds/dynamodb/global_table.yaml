apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: GlobalTable
metadata:
  name: example-global
spec:
  forProvider:
    region: us-east-1
    replicationGroup:
      - regionName: us-east-1
      - regionName: us-west-2
---
apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example-global-us-east-1
  annotations:
    crossplane.io/external-name: example-global
spec:
  forProvider:
    region: us-east-1
    billingMode: PAY_PER_REQUEST
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
    keySchema:
      - {attributeName: id, keyType: HASH}
    streamSpecification: {streamEnabled: true, streamViewType: NEW_AND_OLD_IMAGES}
---
apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example-global-us-west-2
  annotations:
    crossplane.io/external-name: example-global
spec:
  forProvider:
    region: us-west-2
    billingMode: PAY_PER_REQUEST
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
    keySchema:
      - {attributeName: id, keyType: HASH}
    streamSpecification: {streamEnabled: true, streamViewType: NEW_AND_OLD_IMAGES}
---
apiVersion: dynamodb.aws.crossplane.io/v1alpha1
kind: Table
metadata:
  name: example-global-eu-west-1
  annotations:
    crossplane.io/external-name: example-global
spec:
  forProvider:
    region: eu-west-1
    billingMode: PAY_PER_REQUEST
    attributeDefinitions:
      - {attributeName: id, attributeType: S}
    keySchema:
      - {attributeName: id, keyType: HASH}
    streamSpecification: {streamEnabled: true, streamViewType: NEW_AND_OLD_IMAGES}
