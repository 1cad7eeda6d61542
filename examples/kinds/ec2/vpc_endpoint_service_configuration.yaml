apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCEndpointServiceConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    acceptanceRequired: true
    networkLoadBalancerARNRefs: [{name: example-endpoint-service}]
    privateDNSName: service.example.com
    tags:
      - {key: team, value: platform}
---
apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: LoadBalancer
metadata:
  name: example-endpoint-service
spec:
  forProvider:
    region: us-east-1
    name: example-endpoint-service
    loadBalancerType: network
    scheme: internal
    subnetRefs: [{name: example-a}]
