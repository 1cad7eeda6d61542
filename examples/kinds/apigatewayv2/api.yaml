apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: API
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    protocolType: HTTP
    description: An example
    corsConfiguration:
      allowOrigins: ["https://www.example.com"]
      allowHeaders: [Authorization]
      maxAge: 300
    tags:
      team: platform
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: API
metadata:
  name: example-websocket
spec:
  forProvider:
    region: us-east-1
    name: example-websocket
    protocolType: WEBSOCKET
    routeSelectionExpression: $request.body.action
