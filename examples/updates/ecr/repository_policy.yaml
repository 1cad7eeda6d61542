apiVersion: ecr.aws.crossplane.io/v1beta1
kind: RepositoryPolicy
metadata:
  name: example
spec:
  forProvider:
    policy:
      statements:
        - sid: Pull
          effect: Allow
          action: [ecr:BatchGetImage, ecr:GetDownloadUrlForLayer]
          principal:
            service: [lambda.amazonaws.com]
