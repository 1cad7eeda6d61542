apiVersion: route53.aws.crossplane.io/v1alpha1
kind: ResourceRecordSet
metadata:
  name: example
  annotations:
    crossplane.io/external-name: www.crossplane-example.com
spec:
  forProvider:
    zoneIdRef: {name: example}
    type: A
    ttl: 300
    resourceRecords:
      - value: 192.0.2.10
      - value: 192.0.2.11
