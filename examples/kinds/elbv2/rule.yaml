apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: Rule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    listenerARNRef: {name: example}
    priority: 10
    conditions:
      - pathPatternConfig:
          values: [/api/*]
    actions:
      - type_: forward
        targetGroupARNRef: {name: example}
    tags:
      - {key: team, value: platform}
