apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: LaunchTemplate
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    launchTemplateName: example
    launchTemplateData:
      imageID: resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
      instanceType: t3.micro
      monitoring: {enabled: true}
      metadataOptions: {httpTokens: required}
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs: {volumeSize: 20, volumeType: gp3}
    tags:
      - {key: team, value: platform}
