apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: APIMapping
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameRef: {name: example}
    apiIdRef: {name: example}
    stageRef: {name: example-default}
