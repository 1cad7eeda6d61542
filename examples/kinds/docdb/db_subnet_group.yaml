apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBSubnetGroup
metadata:
  name: example-docdb
spec:
  forProvider:
    region: us-east-1
    dbSubnetGroupDescription: Two zones
    subnetIDsRefs: [{name: example-a}, {name: example-b}]
    tags:
      - {key: team, value: platform}
