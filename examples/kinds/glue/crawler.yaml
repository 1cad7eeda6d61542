apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Crawler
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    roleRef:
      name: example-glue
    databaseNameRef:
      name: example
    classifierRefs:
      - name: example
    schedule: cron(15 12 * * ? *)
    targets:
      s3Targets:
        - path: s3://example-bucket/orders/
          exclusions: ["**.tmp"]
    tags:
      team: platform
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-glue
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "glue.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
