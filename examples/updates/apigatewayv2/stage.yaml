apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Stage
metadata:
  name: example
spec:
  forProvider:
    defaultRouteSettings: {throttlingRateLimit: 75.5}
    stageVariables:
      color: null
      size: large
    tags:
      team: null
      stage: test
