apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: HTTPNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    description: An example
    tags:
      - {key: team, value: platform}
