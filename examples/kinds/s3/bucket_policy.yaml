apiVersion: s3.aws.crossplane.io/v1alpha3
kind: BucketPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketNameRef: {name: example-bucket}
    policy:
      statements:
        - sid: Read
          effect: Allow
          principal:
            awsPrincipals:
              - iamRoleArnRef: {name: example}
          action: [s3:GetObject]
          resource: [arn:aws:s3:::example-bucket/*]
          condition:
            - operatorKey: Bool
              conditions:
                - {key: aws:SecureTransport, booleanValue: true}
