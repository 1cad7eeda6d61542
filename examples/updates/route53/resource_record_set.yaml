apiVersion: route53.aws.crossplane.io/v1alpha1
kind: ResourceRecordSet
metadata:
  name: example
spec:
  forProvider:
    ttl: 60
    resourceRecords:
      - value: 192.0.2.12
---
apiVersion: route53.aws.crossplane.io/v1alpha1
kind: ResourceRecordSet
metadata:
  name: example
spec:
  forProvider:
    type: AAAA
    resourceRecords:
      - value: 2001:db8::12
