apiVersion: route53resolver.aws.crossplane.io/v1alpha1
kind: ResolverRule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    ruleType: FORWARD
    domainName: office.example.com
    resolverEndpointIdRefs: {name: example}
    targetIPs:
      - {ip: 192.0.2.53, port: 5353}
    tags:
      - {key: team, value: platform}
