apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: CloudFrontOriginAccessIdentity
metadata:
  name: example
spec:
  forProvider:
    cloudFrontOriginAccessIdentityConfig:
      comment: Reads the site's bucket
