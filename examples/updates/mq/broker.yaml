apiVersion: mq.aws.crossplane.io/v1alpha1
kind: Broker
metadata:
  name: example
spec:
  forProvider:
    hostInstanceType: mq.m5.large
    logs: {general: true}
    maintenanceWindowStartTime: {dayOfWeek: MONDAY}
    users:
      - username: admin
        consoleAccess: true
        groups: [admins]
        passwordSecretRef: {name: example-broker-passwords, namespace: crossplane-system, key: admin}
      - username: billing
        passwordSecretRef: {name: example-broker-passwords, namespace: crossplane-system, key: billing}
    tags: {team: null, stage: test}
