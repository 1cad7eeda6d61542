apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: LoadBalancer
metadata:
  name: example
spec:
  forProvider:
    subnetRefs: [{name: example-a}, {name: example-c}]
    securityGroupRefs: [{name: example-other}]
    tags:
      - {key: stage, value: test}
