apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBSubnetGroup
metadata:
  name: example-docdb
spec:
  forProvider:
    dbSubnetGroupDescription: Three zones
    subnetIDsRefs: [{name: example-a}, {name: example-b}, {name: example-c}]
    tags:
      - {key: stage, value: test}
