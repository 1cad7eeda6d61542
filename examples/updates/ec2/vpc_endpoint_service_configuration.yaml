apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCEndpointServiceConfiguration
metadata:
  name: example
spec:
  forProvider:
    acceptanceRequired: false
    privateDNSName: null
    supportedIPAddressTypes: [ipv4]
    tags:
      - {key: stage, value: test}
