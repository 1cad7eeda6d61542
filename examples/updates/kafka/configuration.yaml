apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    properties:
      - allow.everyone.if.no.acl.found = false
      - log.retention.hours = 168
