apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: postgres
spec:
  compositeTypeRef: {apiVersion: platform.example.org/v1alpha1, kind: XDatabase}
  writeConnectionSecretsToNamespace: crossplane-system
  mode: Pipeline
  pipeline:
    - step: resources
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: firewall
            base:
              apiVersion: ec2.aws.crossplane.io/v1beta1
              kind: SecurityGroup
              spec:
                forProvider:
                  region: us-east-1
                  description: PostgreSQL from the VPC and from the group itself
                  vpcIdSelector: {matchLabels: {network: shared}}
                  ingress:
                    - ipProtocol: tcp
                      fromPort: 5432
                      toPort: 5432
                      ipRanges: [{cidrIp: 10.20.0.0/16}]
                      userIdGroupPairs: [{groupIdSelector: {matchControllerRef: true}}]
            patches:
              - {type: FromCompositeFieldPath, fromFieldPath: metadata.name, toFieldPath: spec.forProvider.groupName}
          - name: subnets
            base:
              apiVersion: database.aws.crossplane.io/v1beta1
              kind: DBSubnetGroup
              spec:
                forProvider:
                  region: us-east-1
                  description: The shared network
                  subnetIdSelector: {matchLabels: {network: shared}}
          - name: database
            base:
              apiVersion: database.aws.crossplane.io/v1beta1
              kind: RDSInstance
              spec:
                forProvider:
                  region: us-east-1
                  engine: postgres
                  dbInstanceClass: db.t3.micro
                  masterUsername: app
                  deletionProtection: true
                  dbSubnetGroupNameSelector: {matchControllerRef: true}
                  vpcSecurityGroupIDSelector: {matchControllerRef: true}
                writeConnectionSecretToRef: {namespace: crossplane-system}
            patches:
              - {type: FromCompositeFieldPath, fromFieldPath: spec.storageGB, toFieldPath: spec.forProvider.allocatedStorage}
              - {type: FromCompositeFieldPath, fromFieldPath: metadata.name, toFieldPath: spec.writeConnectionSecretToRef.name}
            connectionDetails:
              - {name: endpoint, type: FromConnectionSecretKey, fromConnectionSecretKey: endpoint}
              - {name: port, type: FromConnectionSecretKey, fromConnectionSecretKey: port}
              - {name: username, type: FromConnectionSecretKey, fromConnectionSecretKey: username}
              - {name: password, type: FromConnectionSecretKey, fromConnectionSecretKey: password}
