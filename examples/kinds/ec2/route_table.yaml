apiVersion: ec2.aws.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    routes:
      - destinationCidrBlock: 0.0.0.0/0
        gatewayIdRef: {name: example}
    associations:
      - subnetIdRef: {name: example-a}
    tags:
      - {key: team, value: platform}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: example-private
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    associations: []
