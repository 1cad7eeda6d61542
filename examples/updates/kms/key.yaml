apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Key
metadata:
  name: example
spec:
  forProvider:
    description: null
    enableKeyRotation: false
    # Put your own account's id here.
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Sid": "Administer",
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "kms:*",
          "Resource": "*"
        }]
      }
    tags:
      - {tagKey: stage, tagValue: test}
