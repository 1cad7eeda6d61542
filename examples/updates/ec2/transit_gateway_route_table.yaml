apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: TransitGatewayRouteTable
metadata:
  name: example
spec:
  forProvider:
    tagSpecifications:
      - resourceType: transit-gateway-route-table
        tags:
          - {key: stage, value: test}
