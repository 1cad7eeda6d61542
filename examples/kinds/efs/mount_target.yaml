apiVersion: efs.aws.crossplane.io/v1alpha1
kind: MountTarget
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    fileSystemIDRef: {name: example}
    subnetIDRef: {name: example-a}
    securityGroupsRefs:
      - name: example
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-nfs
spec:
  forProvider:
    region: us-east-1
    groupName: example-nfs
    description: NFS from the VPC
    vpcIdRef: {name: example}
    ingress:
      - ipProtocol: tcp
        fromPort: 2049
        toPort: 2049
        ipRanges:
          - cidrIp: 10.0.0.0/16
