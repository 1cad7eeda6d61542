apiVersion: s3.aws.crossplane.io/v1alpha3
kind: BucketPolicy
metadata:
  name: example
spec:
  forProvider:
    policy: null
    rawPolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Sid": "OnlyTls",
          "Effect": "Deny",
          "Principal": "*",
          "Action": ["s3:GetObject"],
          "Resource": ["arn:aws:s3:::example-bucket/*"],
          "Condition": {"Bool": {"aws:SecureTransport": false}}
        }]
      }
