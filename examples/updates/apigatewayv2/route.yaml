apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: example
spec:
  forProvider:
    routeKey: ANY /orders
    authorizationType: AWS_IAM
