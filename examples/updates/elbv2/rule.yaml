apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: Rule
metadata:
  name: example
spec:
  forProvider:
    priority: 20
    conditions:
      - field: host-header
        values: [old.example.com]
    actions:
      - type_: redirect
        redirectConfig: {host: www.example.com, statusCode: HTTP_301}
    tags:
      - {key: stage, value: test}
