apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: Deployment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    # AWS deploys only an API that has a route, so this is tried again until the Route examples exist.
    apiIdRef: {name: example}
    description: The first release
