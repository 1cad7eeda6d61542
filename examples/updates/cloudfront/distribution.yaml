apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: Distribution
metadata:
  name: example
spec:
  forProvider:
    distributionConfig:
      defaultRootObject: null
      priceClass: PriceClass_100
      origins:
        items:
          - id: site
            domainName: www.example.com
            customOriginConfig: {httpPort: 80, httpSPort: 443, originProtocolPolicy: https-only}
          - id: api
            domainName: api.example.com
            customOriginConfig: {httpPort: 80, httpSPort: 443, originProtocolPolicy: https-only}
      cacheBehaviors:
        items:
          - pathPattern: /api/*
            targetOriginID: api
            viewerProtocolPolicy: https-only
            cachePolicyID: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # AWS's CachingDisabled
