apiVersion: apigatewayv2.aws.crossplane.io/v1beta1
kind: VPCLink
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    subnetIdRefs: [{name: example-a}, {name: example-b}]
    securityGroupIdRefs: [{name: example}]
    tags:
      team: platform
