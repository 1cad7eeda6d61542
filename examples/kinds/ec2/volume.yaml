apiVersion: ec2.aws.crossplane.io/v1alpha1
kind: Volume
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    volumeType: gp3
    size: 10
    encrypted: true
    tags: {team: platform}
  writeConnectionSecretToRef: {name: example-volume, namespace: default}
