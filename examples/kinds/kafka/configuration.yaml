apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Closed unless an ACL allows
    properties:
      - allow.everyone.if.no.acl.found = false
      - log.retention.hours = 72
