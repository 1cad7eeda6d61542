apiVersion: transfer.aws.crossplane.io/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    serverIDRef:
      name: example
    roleRef:
      name: example-transfer
    homeDirectory: /example-bucket/uploads
    sshPublicKeys:
      - body: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIADbgMW4QaKPhxusa3g2zNBd99Kxf/YgpeowLRBS+M3m laptop
    tags:
      - {key: team, value: platform}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-transfer
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {"Effect": "Allow", "Principal": {"Service": "transfer.amazonaws.com"}, "Action": "sts:AssumeRole"}
        ]
      }
