apiVersion: ecr.aws.crossplane.io/v1beta1
kind: RepositoryPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    repositoryNameRef:
      name: example
    policy:
      version: "2012-10-17"
      statements:
        - sid: Pull
          effect: Allow
          action: [ecr:BatchGetImage, ecr:GetDownloadUrlForLayer]
          principal:
            awsPrincipals:
              - iamRoleArnRef:
                  name: example
