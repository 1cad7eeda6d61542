apiVersion: cloudfront.aws.crossplane.io/v1alpha1
kind: CachePolicy
metadata:
  name: example
spec:
  forProvider:
    cachePolicyConfig:
      comment: null
      minTTL: 120
      parametersInCacheKeyAndForwardedToOrigin:
        cookiesConfig:
          cookies: {items: [theme, currency]}
        headersConfig: {headerBehavior: none, headers: null}
