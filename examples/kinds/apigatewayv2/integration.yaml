apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Integration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example}
    integrationType: HTTP_PROXY
    integrationMethod: ANY
    integrationURI: https://www.example.com/
    payloadFormatVersion: "1.0"
    requestParameters:
      append:header.x-request-id: $context.requestId
    responseParameters:
      "500":
        overwriteStatusCodeEntry: "503"
        headerEntry:
          - {operation: overwrite, name: retry-after, value: "30"}
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Integration
metadata:
  name: example-mock
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: example-websocket}
    integrationType: MOCK
    requestTemplates:
      $default: '{"statusCode": 200}'
