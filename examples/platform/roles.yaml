apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: platform-cluster
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-cluster
spec:
  forProvider:
    roleNameRef: {name: platform-cluster}
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: platform-nodes
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-worker
spec:
  forProvider:
    roleNameRef: {name: platform-nodes}
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-network
spec:
  forProvider:
    roleNameRef: {name: platform-nodes}
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-images
spec:
  forProvider:
    roleNameRef: {name: platform-nodes}
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Policy
metadata:
  name: platform-jobs
spec:
  forProvider:
    name: platform-jobs
    document: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": "sqs:*Message", "Resource": "arn:aws:sqs:*:*:platform-jobs"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-jobs
spec:
  forProvider:
    roleNameRef: {name: platform-nodes}
    policyArnRef: {name: platform-jobs}
