apiVersion: secretsmanager.aws.crossplane.io/v1beta1
kind: Secret
metadata:
  name: example
spec:
  forProvider:
    description: null
    kmsKeyIDRef: {name: example}
    stringSecretRef: {key: null}
    addReplicaRegions:
      - region: us-west-2
    resourcePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Deny",
          "Principal": "*",
          "Action": "secretsmanager:GetSecretValue",
          "Resource": "*",
          "Condition": {"Bool": {"aws:SecureTransport": "false"}}
        }]
      }
    tags:
      - {key: stage, value: test}
