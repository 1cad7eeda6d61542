apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Model
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example-websocket}
    name: Ping
    contentType: application/json
    description: An example
    schema: |
      {"$schema": "http://json-schema.org/draft-04/schema#", "type": "object"}
