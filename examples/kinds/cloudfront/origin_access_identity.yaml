apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: CloudFrontOriginAccessIdentity
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    cloudFrontOriginAccessIdentityConfig:
      comment: An example
