apiVersion: sns.aws.crossplane.io/v1beta1
kind: Topic
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
---
apiVersion: sqs.aws.crossplane.io/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Principal": {"Service": "sns.amazonaws.com"},
            "Action": "sqs:SendMessage",
            "Resource": "arn:aws:sqs:us-east-1:123456789012:orders",
            "Condition": {"ArnEquals": {"aws:SourceArn": "arn:aws:sns:us-east-1:123456789012:orders"}}
          }
        ]
      }
  writeConnectionSecretToRef: {name: orders-queue, namespace: default}
---
apiVersion: sns.aws.crossplane.io/v1beta1
kind: Subscription
metadata:
  name: orders-queue
spec:
  forProvider:
    region: us-east-1
    topicArnRef: {name: orders}
    protocol: sqs
    endpoint: arn:aws:sqs:us-east-1:123456789012:orders
    rawMessageDelivery: "true"
