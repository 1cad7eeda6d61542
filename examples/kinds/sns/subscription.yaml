apiVersion: sns.aws.crossplane.io/v1beta1
kind: Subscription
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    topicArnRef: {name: example}
    protocol: sqs
    endpoint: arn:aws:sqs:us-east-1:123456789012:example
    filterPolicy: |
      {"event": ["order-placed"]}
