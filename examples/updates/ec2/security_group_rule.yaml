apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: SecurityGroupRule
metadata:
  name: example
spec:
  forProvider:
    fromPort: 8443
    toPort: 8443
    description: The admin port
---
apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: SecurityGroupRule
metadata:
  name: example
spec:
  forProvider:
    cidrBlock: null
    sourceSecurityGroupIdRef: {name: example}
---
apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: SecurityGroupRule
metadata:
  name: example
spec:
  forProvider:
    type: egress
