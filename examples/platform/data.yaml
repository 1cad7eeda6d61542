apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: platform-database
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: platform}
    groupName: platform-database
    description: PostgreSQL from the VPC
    ingress:
      - ipProtocol: tcp
        fromPort: 5432
        toPort: 5432
        ipRanges:
          - cidrIp: 10.10.0.0/16
---
apiVersion: database.aws.crossplane.io/v1beta1
kind: DBSubnetGroup
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    description: The platform's subnets
    subnetIdRefs: [{name: platform-a}, {name: platform-b}]
---
apiVersion: database.aws.crossplane.io/v1beta1
kind: RDSInstance
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    engine: postgres
    dbInstanceClass: db.t3.micro
    allocatedStorage: 20
    masterUsername: app
    dbSubnetGroupNameRef: {name: platform}
    vpcSecurityGroupIDRefs: [{name: platform-database}]
    skipFinalSnapshotBeforeDeletion: true
  writeConnectionSecretToRef: {name: platform-database, namespace: default}
---
# A bucket's name is unique in all of AWS, so choose your own there.
apiVersion: s3.aws.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: platform-assets
spec:
  forProvider:
    locationConstraint: us-east-1
    versioningConfiguration: {status: Enabled}
---
apiVersion: sqs.aws.crossplane.io/v1beta1
kind: Queue
metadata:
  name: platform-jobs
spec:
  forProvider:
    region: us-east-1
    visibilityTimeout: 60
