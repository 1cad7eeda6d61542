apiVersion: database.aws.crossplane.io/v1beta1
kind: DBSubnetGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Two zones
    subnetIdRefs: [{name: example-a}, {name: example-b}]
    tags:
      - {key: team, value: platform}
