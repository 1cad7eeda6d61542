apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: RouteResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example-websocket}
    routeIdRef: {name: example-ping}
    routeResponseKey: $default
