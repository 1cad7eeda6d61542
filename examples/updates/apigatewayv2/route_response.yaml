apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: RouteResponse
metadata:
  name: example
spec:
  forProvider:
    modelSelectionExpression: $request.body.action
