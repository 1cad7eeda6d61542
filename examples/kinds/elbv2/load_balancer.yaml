apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: LoadBalancer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    loadBalancerType: application
    scheme: internal
    subnetRefs: [{name: example-a}, {name: example-b}]
    securityGroupRefs: [{name: example}]
    tags:
      - {key: team, value: platform}
