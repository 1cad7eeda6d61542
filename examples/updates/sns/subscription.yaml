apiVersion: sns.aws.crossplane.io/v1beta1
kind: Subscription
metadata:
  name: example
spec:
  forProvider:
    rawMessageDelivery: "true"
    filterPolicyScope: MessageBody
    filterPolicy: |
      {"order": {"state": ["placed"]}}
