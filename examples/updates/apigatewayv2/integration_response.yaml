apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: IntegrationResponse
metadata:
  name: example
spec:
  forProvider:
    integrationResponseKey: /200/
    responseTemplates:
      $default: PONG
