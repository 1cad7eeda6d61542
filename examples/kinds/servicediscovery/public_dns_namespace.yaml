apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: PublicDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: services.crossplane-example.com
    description: An example
    tags:
      - {key: team, value: platform}
