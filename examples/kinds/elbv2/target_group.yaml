apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: TargetGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    vpcIdRef: {name: example}
    targetType: instance
    protocol: HTTP
    port: 8080
    healthCheckPath: /healthz
    tags:
      - {key: team, value: platform}
