apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Authorizer
metadata:
  name: example
spec:
  forProvider:
    name: example-renamed
    jwtConfiguration:
      audience: [web, mobile]
