apiVersion: elasticloadbalancing.aws.crossplane.io/v1alpha1
kind: ELB
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    scheme: internal
    subnetIdRefs: [{name: example-a}, {name: example-b}]
    securityGroupIdRefs: [{name: example}]
    listeners:
      - {protocol: HTTP, loadBalancerPort: 80, instancePort: 8080}
    healthCheck: {target: "HTTP:8080/healthz", interval: 30, timeout: 5, healthyThreshold: 2, unhealthyThreshold: 4}
    tags:
      - {key: team, value: platform}
