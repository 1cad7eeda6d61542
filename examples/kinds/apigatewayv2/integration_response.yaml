apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: IntegrationResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example-websocket}
    integrationIdRef: {name: example-mock}
    integrationResponseKey: $default
    responseTemplates:
      $default: pong
