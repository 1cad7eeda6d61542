apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: HTTPNamespace
metadata:
  name: example
spec:
  forProvider:
    description: null
    tags:
      - {key: stage, value: test}
