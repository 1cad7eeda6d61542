apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Topics are made on purpose
    properties:
      - auto.create.topics.enable = false
      - log.retention.hours = 72
