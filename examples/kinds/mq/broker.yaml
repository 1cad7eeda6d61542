apiVersion: mq.aws.crossplane.io/v1alpha1
kind: Broker
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engineType: ActiveMQ
    engineVersion: "5.18"
    hostInstanceType: mq.t3.micro
    deploymentMode: SINGLE_INSTANCE
    autoMinorVersionUpgrade: true
    publiclyAccessible: false
    subnetIDRefs: [{name: example-a}]
    securityGroupIdRefs: [{name: example}]
    users:
      - username: admin
        consoleAccess: true
        passwordSecretRef: {name: example-broker-passwords, namespace: crossplane-system, key: admin}
      - username: orders
        passwordSecretRef: {name: example-broker-passwords, namespace: crossplane-system, key: orders}
    tags: {team: platform}
  writeConnectionSecretToRef: {name: example-broker, namespace: crossplane-system}
---
apiVersion: v1
kind: Secret
metadata:
  name: example-broker-passwords
  namespace: crossplane-system
stringData:
  admin: change-me-admin
  orders: change-me-orders
  billing: change-me-billing
