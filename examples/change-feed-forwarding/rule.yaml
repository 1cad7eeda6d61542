# Sends one region's changes to the default event bus where examples/change-feed is. See docs/change-feed.md.
# Make such a rule in each further region, and the role once in each account.
# From another account, write the queue's account in place of ${account}, and allow this one in that bus's policy.
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata:
  name: crossplane-changes
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicy
metadata:
  name: crossplane-changes
spec:
  forProvider:
    roleNameRef: {name: crossplane-changes}
    document:
      Version: "2012-10-17"
      Statement:
        - {Effect: Allow, Action: events:PutEvents, Resource: "arn:aws:events:us-east-1:${account}:event-bus/default"}
  references:
    - {to: document, placeholder: "${account}", from: {own: accountId}}
---
apiVersion: events.awscc.crossplane.io/v1alpha1
kind: Rule
metadata:
  name: crossplane-changes-us-west-2
spec:
  forProvider:
    region: us-west-2
    name: crossplane-changes
    description: Changes to resources, for provider-aws
    state: ENABLED
    eventPattern:
      source: [{prefix: aws.}]
      $or:
        - detail-type: [AWS API Call via CloudTrail, AWS Service Event via CloudTrail]
          detail:
            eventCategory: [Management]  # A trail may also log data events, such as each write of an S3 object.
            # These are frequent, and change no setting.
            eventName: [{anything-but: [CreateLogStream, UpdateInstanceInformation]}]
        - detail-type:
            - EC2 Instance State-change Notification
            - RDS DB Cluster Event
            - RDS DB Instance Event
    targets:
      - id: bus
        arn: arn:aws:events:us-east-1:${account}:event-bus/default
  references:
    - {to: "targets[0].arn", placeholder: "${account}", from: {own: accountId}}
    - to: targets[0].roleArn
      from: {kind: iam/Role, name: crossplane-changes, fieldPath: status.atProvider.arn}
