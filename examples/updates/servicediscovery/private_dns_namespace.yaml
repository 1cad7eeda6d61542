apiVersion: servicediscovery.aws.crossplane.io/v1alpha1
kind: PrivateDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    properties:
      dnsProperties:
        sOA: {tTL: 120}
    tags:
      - {key: stage, value: test}
