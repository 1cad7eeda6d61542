apiVersion: route53resolver.aws.crossplane.io/v1alpha1
kind: ResolverEndpoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    direction: OUTBOUND
    securityGroupIdRefs:
      - name: example
    ipAddresses:
      - subnetIdRef: {name: example-a}
        ip: 10.0.0.53
      - subnetIdRef: {name: example-b}
    tags:
      - {key: team, value: platform}
