apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: APIMapping
metadata:
  name: example
spec:
  forProvider:
    apiMappingKey: v1
