# POST /orders runs a function, which publishes to a topic that feeds a queue.
# The files name the sandbox's account, 123456789012. On AWS, put in your own, and an image of your own.
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: API
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
    protocolType: HTTP
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Integration
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    integrationType: AWS_PROXY
    integrationURIRef: {name: orders}
    payloadFormatVersion: "2.0"
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Route
metadata:
  name: orders-place
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    routeKey: POST /orders
    authorizationType: AWS_IAM
    targetRef: {name: orders}
---
apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Stage
metadata:
  name: orders
  annotations:
    crossplane.io/external-name: $default
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    autoDeploy: true
    defaultRouteSettings: {throttlingBurstLimit: 100, throttlingRateLimit: 50}
    accessLogSettings:
      destinationARNRef: {name: orders-access}
      format: $context.requestId $context.routeKey $context.status $context.responseLatency
---
apiVersion: cloudwatchlogs.aws.crossplane.io/v1alpha1
kind: LogGroup
metadata:
  name: orders-access
spec:
  forProvider:
    region: us-east-1
    logGroupName: /aws/vendedlogs/orders/access
    retentionInDays: 30
