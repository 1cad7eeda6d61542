apiVersion: route53.aws.crossplane.io/v1alpha1
kind: HostedZone
metadata:
  name: example
spec:
  forProvider:
    name: crossplane-example.com
    config:
      comment: An example
    tags:
      team: platform
---
apiVersion: route53.aws.crossplane.io/v1alpha1
kind: HostedZone
metadata:
  name: example-private
spec:
  forProvider:
    name: example.internal
    config:
      privateZone: true
    vpc:
      vpcIdRef: {name: example}
      vpcRegion: us-east-1
