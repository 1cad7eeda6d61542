apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: Instance
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    imageId: resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
    instanceType: t3.micro
    subnetIdRef: {name: example-a}
    securityGroupRefs:
      - name: example
    metadataOptions: {httpTokens: required}
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs: {volumeSize: 20, volumeType: gp3, deleteOnTermination: true}
    userData: IyEvYmluL3NoCmVjaG8gaGVsbG8K  # A script that says hello.
    tags:
      - {key: team, value: platform}
