apiVersion: ec2.aws.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: example
spec:
  forProvider:
    routes:
      - destinationCidrBlock: 192.0.2.0/24
        gatewayIdRef: {name: example}
    associations:
      - subnetIdRef: {name: example-b}
    tags:
      - {key: stage, value: test}
