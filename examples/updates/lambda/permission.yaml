apiVersion: lambda.aws.crossplane.io/v1alpha1
kind: Permission
metadata:
  name: example
spec:
  forProvider:
    principal: s3.amazonaws.com
    sourceARN: arn:aws:s3:::example-bucket
    sourceAccount: "123456789012"
