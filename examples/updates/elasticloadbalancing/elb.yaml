apiVersion: elasticloadbalancing.aws.crossplane.io/v1alpha1
kind: ELB
metadata:
  name: example
spec:
  forProvider:
    subnetIdRefs: [{name: example-a}, {name: example-c}]
    securityGroupIdRefs: [{name: example-other}]
    listeners:
      - {protocol: HTTP, loadBalancerPort: 80, instancePort: 8081}
      - {protocol: TCP, loadBalancerPort: 5432, instancePort: 5432}
    healthCheck: {target: "HTTP:8081/healthz"}
    tags:
      - {key: stage, value: test}
