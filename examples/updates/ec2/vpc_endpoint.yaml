apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: VPCEndpoint
metadata:
  name: example
spec:
  forProvider:
    privateDNSEnabled: false
    subnetIdRefs: [{name: example-b}]
    securityGroupIdRefs: [{name: example-other}]
    policyDocument: |
      {"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "sqs:SendMessage", "Resource": "*"}]}
    tags: {team: null, stage: test}
