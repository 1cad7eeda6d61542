apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Stage
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example}
    autoDeploy: true
    defaultRouteSettings: {throttlingBurstLimit: 100, throttlingRateLimit: 50}
    stageVariables:
      color: blue
    tags:
      team: platform
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Stage
metadata:
  name: example-default
  annotations:
    crossplane.io/external-name: $default
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example}
    autoDeploy: true
