apiVersion: eks.aws.crossplane.io/v1beta1
kind: FargateProfile
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: {name: example}
    podExecutionRoleArnRef: {name: example-eks-pods}
    subnetRefs: [{name: example-b}]
    selectors:
      - namespace: batch
        labels: {compute: fargate}
    tags: {team: platform}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-eks-pods
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks-fargate-pods.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: example-eks-pods
spec:
  forProvider:
    roleNameRef: {name: example-eks-pods}
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
