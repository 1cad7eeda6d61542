apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayRouteTable
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: {name: example}
    tagSpecifications:
      - resourceType: transit-gateway-route-table
        tags:
          - {key: team, value: platform}
