apiVersion: database.aws.crossplane.io/v1beta1
kind: DBSubnetGroup
metadata:
  name: example
spec:
  forProvider:
    description: Three zones
    subnetIdRefs: [{name: example-a}, {name: example-b}, {name: example-c}]
    tags:
      - {key: stage, value: test}
