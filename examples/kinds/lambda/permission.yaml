apiVersion: lambda.aws.crossplane.io/v1alpha1
kind: Permission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: example}
    action: lambda:InvokeFunction
    principal: sns.amazonaws.com
    sourceARN: arn:aws:sns:us-east-1:123456789012:example
