# Bucket names are global, so give these names of your own.
apiVersion: s3.aws.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-bucket
spec:
  forProvider:
    locationConstraint: us-east-1
    objectOwnership: BucketOwnerEnforced
    publicAccessBlockConfiguration:
      blockPublicAcls: true
      blockPublicPolicy: true
      ignorePublicAcls: true
      restrictPublicBuckets: true
    versioningConfiguration: {status: Enabled}
    lifecycleConfiguration:
      rules:
        - status: Enabled
          noncurrentVersionExpiration: {noncurrentDays: 30}
    tagging:
      tagSet:
        - {key: team, value: platform}
  writeConnectionSecretToRef: {name: example-bucket, namespace: default}
---
apiVersion: s3.aws.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-bucket-other
spec:
  forProvider:
    locationConstraint: us-east-1
    versioningConfiguration: {status: Enabled}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-replication
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "s3.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: sqs.aws.crossplane.io/v1beta1
kind: Queue
metadata:
  name: example-uploads
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "s3.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "*",
          "Condition": {"ArnEquals": {"aws:SourceArn": "arn:aws:s3:::example-bucket"}}
        }]
      }
