apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: CachePolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    cachePolicyConfig:
      name: example
      comment: An example
      minTTL: 60
      parametersInCacheKeyAndForwardedToOrigin:
        enableAcceptEncodingGzip: true
        cookiesConfig:
          cookieBehavior: whitelist
          cookies: {items: [theme]}
        headersConfig:
          headerBehavior: whitelist
          headers: {items: [Accept-Language]}
