apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    properties:
      - auto.create.topics.enable = false
      - log.retention.hours = 168
