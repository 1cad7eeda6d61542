apiVersion: ram.aws.crossplane.io/v1alpha1
kind: ResourceShare
metadata:
  name: example
spec:
  forProvider:
    name: subnets
    allowExternalPrincipals: true
    principals: ["444455556666"]
    resourceARNs:
      - arn:aws:ec2:us-east-1:111122223333:subnet/subnet-0123456789abcdef0
      - arn:aws:ec2:us-east-1:111122223333:subnet/subnet-0fedcba9876543210
    tags:
      - {key: stage, value: test}
