apiVersion: glue.aws.crossplane.io/v1alpha1
kind: SecurityConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    encryptionConfiguration:
      s3Encryption:
        - s3EncryptionMode: SSE-S3
      cloudWatchEncryption:
        cloudWatchEncryptionMode: DISABLED
