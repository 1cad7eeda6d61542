apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCEndpoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    serviceName: com.amazonaws.us-east-1.sqs
    vpcEndpointType: Interface
    privateDNSEnabled: true
    subnetIdRefs: [{name: example-a}]
    securityGroupIdRefs: [{name: example}]
    tags: {team: platform}
  writeConnectionSecretToRef: {name: example-vpc-endpoint, namespace: default}
