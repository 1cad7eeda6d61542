apiVersion: lambda.aws.crossplane.io/v1beta1
kind: Function
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    roleRef: {name: orders-function}
    packageType: Image
    code:
      imageURI: 123456789012.dkr.ecr.us-east-1.amazonaws.com/orders:1.0
    environment:
      variables:
        TOPIC_ARN: arn:aws:sns:us-east-1:123456789012:orders
---
apiVersion: lambda.aws.crossplane.io/v1alpha1
kind: Permission
metadata:
  name: orders-api
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: orders}
    action: lambda:InvokeFunction
    principal: apigateway.amazonaws.com
    # AWS picks the API's id. Once it is known, put it in place of the first asterisk.
    sourceARN: arn:aws:execute-api:us-east-1:123456789012:*/*/POST/orders
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: orders-function
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Policy
metadata:
  name: orders-function
spec:
  forProvider:
    name: orders-function
    document: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {"Effect": "Allow", "Action": "sns:Publish", "Resource": "arn:aws:sns:us-east-1:123456789012:orders"},
          {
            "Effect": "Allow",
            "Action": ["logs:CreateLogStream", "logs:PutLogEvents"],
            "Resource": "arn:aws:logs:us-east-1:123456789012:log-group:/aws/lambda/orders:*"
          }
        ]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: orders-function
spec:
  forProvider:
    roleNameRef: {name: orders-function}
    policyArnRef: {name: orders-function}
---
apiVersion: cloudwatchlogs.aws.crossplane.io/v1alpha1
kind: LogGroup
metadata:
  name: orders-function
spec:
  forProvider:
    region: us-east-1
    logGroupName: /aws/lambda/orders
    retentionInDays: 30
