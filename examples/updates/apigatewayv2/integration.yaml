apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Integration
metadata:
  name: example
spec:
  forProvider:
    description: The web site
    timeoutInMillis: 10000
    requestParameters:
      append:header.x-request-id: null
      append:header.x-stage: $context.stage
    responseParameters:
      "500": null
      "403": {overwriteStatusCodeEntry: "404"}
