apiVersion: apigatewayv2.aws.crossplane.io/v1beta1
kind: VPCLink
metadata:
  name: example
spec:
  forProvider:
    name: example-renamed
    tags:
      team: null
      stage: test
