apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicy
metadata:
  name: example
spec:
  forProvider:
    roleNameRef: {name: example}
    document:
      Version: "2012-10-17"
      Statement:
        - Effect: Allow
          Action: ec2:DescribeTags
          Resource: "*"
