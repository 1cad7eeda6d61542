# Apply ec2/vpc.yaml, ec2/subnet.yaml and s3/bucket.yaml too, and put your account in place of 123456789012.
apiVersion: mwaa.aws.crossplane.io/v1alpha1
kind: Environment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    environmentClass: mw1.small
    executionRoleARNRef: {name: example-airflow}
    sourceBucketARNRef: {name: example-bucket-other}
    dagS3Path: dags
    networkConfiguration:
      # The subnets must be private, with a NAT gateway or endpoints by which to reach AWS's services.
      subnetIdRefs: [{name: example-b}, {name: example-c}]
      securityGroupIdRefs: [{name: example-airflow}]
    maxWorkers: 2
    loggingConfiguration:
      taskLogs: {enabled: true, logLevel: WARNING}
    tags: {team: platform}
  writeConnectionSecretToRef:
    name: example-airflow
    namespace: default
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-airflow
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": ["airflow.amazonaws.com", "airflow-env.amazonaws.com"]},
          "Action": "sts:AssumeRole"
        }]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicy
metadata:
  name: example-airflow
spec:
  forProvider:
    roleNameRef: {name: example-airflow}
    document:
      Version: "2012-10-17"
      Statement:
        - Effect: Allow
          Action: ["s3:GetBucket*", "s3:GetObject*", "s3:List*"]
          Resource: ["arn:aws:s3:::example-bucket-other", "arn:aws:s3:::example-bucket-other/*"]
        - Effect: Allow
          Action: ["logs:CreateLog*", "logs:Get*", "logs:PutLogEvents"]
          Resource: "arn:aws:logs:us-east-1:123456789012:log-group:airflow-example-*"
        - Effect: Allow
          Action:
            - airflow:PublishMetrics
            - cloudwatch:PutMetricData
            - logs:DescribeLogGroups
            - s3:GetAccountPublicAccessBlock
          Resource: "*"
        - Effect: Allow
          Action: ["sqs:*Message*", "sqs:GetQueue*"]
          Resource: "arn:aws:sqs:us-east-1:*:airflow-celery-*"
        - Effect: Allow
          Action: ["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:GenerateDataKey*"]
          NotResource: "arn:aws:kms:*:123456789012:key/*"
          Condition: {StringLike: {"kms:ViaService": sqs.us-east-1.amazonaws.com}}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-airflow
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: example}
    groupName: example-airflow
    description: The parts of Airflow reach each other
    ingress:
      - ipProtocol: "-1"
        userIdGroupPairs:
          - groupIdRef: {name: example-airflow}
    egress:
      - ipProtocol: "-1"
        ipRanges:
          - cidrIp: 0.0.0.0/0
