apiVersion: s3.aws.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-bucket
spec:
  forProvider:
    objectOwnership: BucketOwnerPreferred
    acl: log-delivery-write
    accelerateConfiguration: {status: Enabled}
    paymentConfiguration: {payer: Requester}
    objectLockEnabledForBucket: true
    objectLockRule:
      defaultRetention: {mode: GOVERNANCE, days: 1}
    serverSideEncryptionConfiguration:
      rules:
        - applyServerSideEncryptionByDefault:
            sseAlgorithm: aws:kms
            kmsMasterKeyIdRef: {name: example}
          bucketKeyEnabled: true
    policy:
      statements:
        - effect: Deny
          principal: {allowAnon: true}
          action: [s3:DeleteObjectVersion]
          resource: [arn:aws:s3:::example-bucket/*]
          condition:
            - operatorKey: StringNotEquals
              conditions:
                - {key: aws:PrincipalTag/team, stringValue: platform}
    corsConfiguration:
      corsRules:
        - {allowedMethods: [GET], allowedOrigins: ["https://example.com"], maxAgeSeconds: 600}
    websiteConfiguration:
      indexDocument: {suffix: index.html}
    lifecycleConfiguration:
      rules:
        - id: archive
          status: Enabled
          filter: {prefix: reports/}
          transitions:
            - {days: 30, storageClass: GLACIER}
          expiration: {days: 365}
    loggingConfiguration:
      targetBucketRef: {name: example-bucket-other}
      targetPrefix: logs/
    notificationConfiguration:
      queueConfigurations:
        - queueArnRef: {name: example-uploads}
          events: ["s3:ObjectCreated:*"]
          filter:
            key:
              filterRules:
                - {name: prefix, value: uploads/}
    replicationConfiguration:
      roleRef: {name: example-replication}
      rules:
        - status: Enabled
          filter: {prefix: reports/}
          destination:
            bucketRef: {name: example-bucket-other}
    tagging:
      tagSet:
        - {key: stage, value: test}
---
apiVersion: s3.aws.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-bucket
spec:
  forProvider:
    websiteConfiguration: null
    loggingConfiguration: null
