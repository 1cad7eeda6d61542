apiVersion: eks.aws.crossplane.io/v1beta1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    version: "1.33"
    roleArnRef: {name: example-eks-cluster}
    resourcesVpcConfig:
      subnetIdRefs: [{name: example-a}, {name: example-b}]
      endpointPublicAccess: true
    accessConfig: {authenticationMode: CONFIG_MAP}
    logging:
      clusterLogging:
        - {enabled: true, types: [api, audit]}
    tags: {team: platform}
  writeConnectionSecretToRef: {name: example-eks-cluster, namespace: crossplane-system}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-eks-cluster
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
  name: example-eks-cluster
spec:
  forProvider:
    roleNameRef: {name: example-eks-cluster}
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
