apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Key
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    description: Encrypts the data platform's database and its login
    enableKeyRotation: true
    pendingWindowInDays: 7
---
# A copy of the cluster's connection Secret, for clients outside Kubernetes.
apiVersion: secretsmanager.aws.crossplane.io/v1beta1
kind: Secret
metadata:
  name: data-aurora
spec:
  forProvider:
    region: us-east-1
    description: The Aurora cluster's endpoint and login
    kmsKeyIDRef: {name: data}
    stringSecretRef: {name: data-aurora, namespace: default}
    recoveryWindowInDays: 7
