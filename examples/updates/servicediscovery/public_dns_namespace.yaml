apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: PublicDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    description: Public services
    properties:
      dnsProperties:
        sOA: {tTL: 120}
    tags:
      - {key: stage, value: test}
