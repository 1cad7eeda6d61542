apiVersion: apigatewayv2.aws.crossplane.io/v1alpha1
kind: DomainName
metadata:
  name: example
  annotations:
    crossplane.io/external-name: api.example.com
spec:
  forProvider:
    region: us-east-1
    # Name a certificate of your own, issued for this domain.
    domainNameConfigurations:
      - certificateARN: arn:aws:acm:us-east-1:123456789012:certificate/11111111-1111-1111-1111-111111111111
        endpointType: REGIONAL
        securityPolicy: TLS_1_2
    tags:
      team: platform
