apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Authorizer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example}
    name: example
    authorizerType: JWT
    identitySource: [$request.header.Authorization]
    jwtConfiguration:
      issuer: https://accounts.google.com
      audience: [web]
