apiVersion: route53.aws.crossplane.io/v1alpha1
kind: HostedZone
metadata:
  name: example
spec:
  forProvider:
    config:
      comment: The public zone
    tags:
      team: null
      stage: test
