apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: PrivateDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: services.internal
    description: An example
    vpcRef: {name: example}
    properties:
      dnsProperties:
        sOA: {tTL: 30}
    tags:
      - {key: team, value: platform}
