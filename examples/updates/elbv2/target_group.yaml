apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: TargetGroup
metadata:
  name: example
spec:
  forProvider:
    healthCheckPath: /ready
    healthyThresholdCount: 3
    matcher: {httpCode: 200-299}
    tags:
      - {key: stage, value: test}
