apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example}
    routeKey: GET /orders
    targetRef: {name: example}
    authorizationType: JWT
    authorizerIDRef: {name: example}
    authorizationScopes: [orders.read]
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: example-ping
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example-websocket}
    routeKey: ping
    targetRef: {name: example-mock}
    routeResponseSelectionExpression: $default
