apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Model
metadata:
  name: example
spec:
  forProvider:
    description: null
    schema: |
      {"$schema": "http://json-schema.org/draft-04/schema#", "type": "object", "required": ["action"]}
