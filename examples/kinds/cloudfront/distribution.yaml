apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: Distribution
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    distributionConfig:
      enabled: true
      comment: An example
      defaultRootObject: index.html
      origins:
        items:
          - id: site
            domainName: www.example.com
            originPath: /v1
            customOriginConfig: {httpPort: 80, httpSPort: 443, originProtocolPolicy: https-only}
      defaultCacheBehavior:
        targetOriginID: site
        viewerProtocolPolicy: redirect-to-https
        cachePolicyID: 658327ea-f89d-4fab-a63d-7e88639e58f6 # AWS's CachingOptimized
