apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: LaunchTemplateVersion
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    launchTemplateIdRef: {name: example}
    sourceVersion: "1"
    versionDescription: With more memory
    launchTemplateData:
      instanceType: t3.large
